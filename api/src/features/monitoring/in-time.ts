import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 4000;

/** Says whether the work succeeded soon enough for a probe, which would take silence for a dead process. */
export async function succeedsInTime(work: Promise<unknown>): Promise<boolean> {
  const timer = new AbortController();
  const timeout = setTimeout(PATIENCE_MS, false, { signal: timer.signal });
  return Promise.race([work.then(() => true), timeout])
    .catch(() => false)
    .finally(() => timer.abort());
}
