import { Mutex } from 'async-mutex';
import type { Platform } from '../../platform/platform.ts';

const IMPORT_LOCK = 7_460_002;

const turnsByBrand = new Map<number, Mutex>();

/**
 * Runs a brand's imports one after another: within a process by a mutex, and between processes by a lock of the
 * database session, which ends with its process. The job pool holds it, because a client of the main pool would
 * keep the embedded database to itself.
 */
export function inTurn<Result>({ jobPool }: Platform, brandId: number, work: () => Promise<Result>): Promise<Result> {
  const turns = turnsByBrand.get(brandId) ?? new Mutex();
  turnsByBrand.set(brandId, turns);
  return turns.runExclusive(async () => {
    const session = await jobPool.connect();
    try {
      await session.query('select pg_advisory_lock($1::int, $2::int)', [IMPORT_LOCK, brandId]);
      return await work().finally(() =>
        session.query('select pg_advisory_unlock($1::int, $2::int)', [IMPORT_LOCK, brandId]),
      );
    } finally {
      session.release();
    }
  });
}
