import type { Generated, Insertable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    campaigns: {
      id: Generated<number>;
      brandId: number;
      name: string;
      startsOn: CalendarDate;
      endsOn: CalendarDate | null;
    };
  }
}

export async function createCampaign(tx: Tx, campaign: Insertable<Tables['campaigns']>): Promise<number> {
  return (await tx.insertInto('campaigns').values(campaign).returning('id').executeTakeFirstOrThrow()).id;
}
