import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { buildApp } from '../app.ts';
import { type Config, canDeliverMail, publicUrl } from '../config.ts';
import { demoWelcome, ensureDemo, linkDemoPages } from '../demo/demo.ts';
import { monitoringRoutes } from '../features/monitoring/routes.ts';
import type { Api } from '../http/api.ts';
import { createServer } from '../http/server.ts';
import { JOBS } from '../jobs.ts';
import { DataFolderInUse } from '../platform/database/embedded.ts';
import { startJobRunner } from '../platform/jobs/runner.ts';
import { resumeUnsentMail } from '../platform/mail/outbox.ts';
import type { Platform } from '../platform/platform.ts';
import { Problem } from '../platform/problem.ts';
import { acceptCommands } from './command-socket.ts';
import { carryOut } from './commands.ts';
import { reachDatabase } from './reach-database.ts';
import { terminal } from './terminal.ts';

const SHUTDOWN_LIMIT_MS = 25_000;

type OnStop = (stop: () => Promise<unknown>) => void;

/** Starts things, waits for a signal, then stops them in reverse order so that work under way can finish. */
async function runUntilSignal(
  config: Config,
  start: (platform: Platform, onStop: OnStop, stopping: AbortSignal) => Promise<void>,
): Promise<void> {
  // On a large machine V8 lets garbage grow to several times the live heap, and the embedded database needs the room.
  if (!config.DATABASE_URL) setFlagsFromString('--heap-growing-percent=20');
  const database = await reachDatabase(config);
  if ('server' in database) {
    database.server.destroy();
    throw new DataFolderInUse(config.DATA_DIR);
  }
  const { platform } = database;
  // The listeners stay, since npm passes on a Ctrl-C that this process has already got.
  const signals = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => signals.abort());

  const stops: (() => Promise<unknown>)[] = [platform.close];
  try {
    await start(platform, (stop) => stops.unshift(stop), signals.signal);
    if (!signals.signal.aborted) await once(signals.signal, 'abort');
    platform.log.info('Shutting down');
  } finally {
    setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS).unref();
    for (const stop of stops) await stop();
  }
}

async function startBackgroundWork(platform: Platform, onStop: OnStop): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = platform.config;
  await resumeUnsentMail(platform);
  onStop(await startJobRunner(platform, JOBS));
  if (!DATABASE_URL) onStop(await acceptCommands(DATA_DIR, (order, output) => carryOut(platform, order, output)));
}

async function listen(app: Api, config: Config): Promise<void> {
  await app.listen({ host: config.HOST, port: config.PORT }).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw new Problem(409, 'cannot_listen', `${error.message}. Choose another address with --port or --host.`);
  });
  // With port 0 the system chooses, and links need to know.
  config.PORT = (app.server.address() as AddressInfo).port;
}

export function serve(config: Config, wants: { demo: boolean; jobs: boolean }): Promise<void> {
  if (!wants.jobs && !config.DATABASE_URL) {
    throw new Problem(
      400,
      'needs_postgresql',
      '--no-jobs needs DATABASE_URL: no worker can share the embedded database.',
    );
  }
  return runUntilSignal(config, async (platform, onStop, stopping) => {
    config.isDemo = wants.demo && (await ensureDemo(platform, terminal));
    if (wants.jobs) await startBackgroundWork(platform, onStop);
    const app = await buildApp(platform, stopping);
    onStop(() => app.close());
    await listen(app, config);
    // A load balancer needs a moment to see that the server is no longer ready.
    onStop(() => sleep(config.DRAIN_SECONDS * 1000));
    if (config.isDemo) await linkDemoPages(platform);

    if (!canDeliverMail(config)) platform.log.warn('SMTP_URL is not set, so mail stays queued');
    terminal.print(`Dealerhub is running at ${publicUrl(config)}`);
    if (config.isDemo) terminal.print(await demoWelcome(platform));
  });
}

export function work(config: Config, isWatched: boolean): Promise<void> {
  config.isWorker = true;
  return runUntilSignal(config, async (platform, onStop, stopping) => {
    await startBackgroundWork(platform, onStop);
    if (!isWatched) return terminal.print('Dealerhub is running jobs');
    const app = await createServer(platform);
    monitoringRoutes(app, platform, stopping);
    onStop(() => app.close());
    await listen(app, config);
    terminal.print(`Dealerhub is running jobs, and can be watched at ${app.listeningOrigin}/-/ready`);
  });
}
