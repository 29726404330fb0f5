import { setImmediate } from 'node:timers/promises';
import type { Db } from '../../platform/database/db.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import type { Lookups } from './load-lookups.ts';
import { type Reading, readRow } from './read-row.ts';
import { nextRows } from './stored-rows.ts';

/** Reading a batch takes about as long as the database needs to check it, so the next is read in the meantime. */
export class ReadAhead {
  private ahead = new Map<number, Reading>();

  constructor(
    readonly lookups: Lookups,
    private readonly outcome?: 'READY',
  ) {}

  async during(db: Db, rows: Row[], now: Date, work: (readings: Reading[]) => Promise<void>): Promise<void> {
    const { lookups } = this;
    const readings = rows.map((row) => this.ahead.get(row.number) ?? readRow(row, lookups, now));
    const following = await nextRows(db, lookups.upload.id, rows.at(-1)?.number ?? 0, this.outcome);
    const ahead = new Map<number, Reading>();
    this.ahead = ahead;
    async function readFollowing(): Promise<void> {
      for (const row of following) {
        await setImmediate();
        ahead.set(row.number, readRow(row, lookups, now));
      }
    }
    await Promise.all([work(readings), readFollowing()]);
  }
}
