import { createHash, timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { succeedsInTime } from './in-time.ts';
import { startMetrics } from './metrics.ts';

const UNLISTED = { schema: { hide: true } };

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Comes before all other routes, so that it measures them. `stopping` is aborted when the process is told to stop. */
export function monitoringRoutes(app: Api, platform: Platform, stopping?: AbortSignal): void {
  const { config, db } = platform;

  // Mail, files and jobs are not asked: all servers share them, and a search needs none.
  app.get('/-/ready', UNLISTED, async () => {
    if (stopping?.aborted) throw new Problem(503, 'shutting_down', 'This process is shutting down.');
    if (await succeedsInTime(sql`select 1`.execute(db))) return { status: 'ready' };
    throw new Problem(503, 'database_unavailable', 'The database does not answer.');
  });

  if (!config.METRICS_TOKEN) return;
  const expected = sha256(config.METRICS_TOKEN);
  const metrics = startMetrics(app, platform);
  app.get('/-/metrics', UNLISTED, async ({ headers }, reply) => {
    if (!timingSafeEqual(sha256(headers.authorization?.replace(/^Bearer +/i, '') ?? ''), expected)) {
      throw new Problem(401, 'unauthenticated', 'Send METRICS_TOKEN as a bearer token.');
    }
    return reply.type(metrics.contentType).send(await metrics.read());
  });
}
