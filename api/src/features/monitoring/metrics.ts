import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Api } from '../../http/api.ts';
import { VERSION } from '../../platform/package-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { succeedsInTime } from './in-time.ts';
import { installationGauges } from './installation-gauges.ts';

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];

/** A label is a route's pattern, never a URL, so no visitor can add to their number. */
function measureRequests(app: Api, registers: Registry[]): void {
  const requests = new Counter({
    name: 'dealerhub_http_requests_total',
    help: 'Requests that were answered',
    labelNames: ['route', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'dealerhub_http_request_duration_seconds',
    help: 'Time from a request to the end of its answer',
    labelNames: ['route'],
    buckets: SECONDS,
    registers,
  });
  app.addHook('onResponse', (request, reply, done) => {
    const { url } = request.routeOptions;
    const route = url ? `${request.method} ${url}` : 'other';
    requests.inc({ route, status: reply.statusCode });
    durations.observe({ route }, reply.elapsedTime / 1000);
    done();
  });
}

function measurePool({ jobPool: pool }: Platform, registers: Registry[]): void {
  new Gauge({
    name: 'dealerhub_database_connections',
    help: "This process's connections to PostgreSQL, and the queries that wait for one",
    labelNames: ['state'],
    registers,
    collect(): void {
      this.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
      this.set({ state: 'idle' }, pool.idleCount);
      this.set({ state: 'awaited' }, pool.waitingCount);
    },
  });
}

export function startMetrics(app: Api, platform: Platform): { contentType: string; read(): Promise<string> } {
  const ofProcess = new Registry();
  const registers = [ofProcess];
  collectDefaultMetrics({ register: ofProcess });
  measureRequests(app, registers);
  if (platform.config.DATABASE_URL) measurePool(platform, registers);
  new Gauge({ name: 'dealerhub_info', help: 'The release', labelNames: ['version'], registers }).labels(VERSION).set(1);
  const up = new Gauge({ name: 'dealerhub_database_up', help: '1 if the database answered this scrape', registers });
  const installation = installationGauges(platform);

  return {
    contentType: ofProcess.contentType,
    // Without the database, its figures are left out rather than stale, and the process's own still arrive.
    async read(): Promise<string> {
      const isUp = await succeedsInTime(installation.refresh());
      up.set(Number(isUp));
      return (isUp ? Registry.merge([ofProcess, installation.registry]) : ofProcess).metrics();
    },
  };
}
