import { isDeepStrictEqual } from 'node:util';
import { type Generated, sql } from 'kysely';
import { batches } from '../platform/batches.ts';
import type { Db, Tx } from '../platform/database/db.ts';
import { deleteInBatches } from '../platform/database/delete-in-batches.ts';
import type { Identity } from './actor.ts';

export const ENTITIES = [
  'USER',
  'PARTNER',
  'STORE',
  'LEAD',
  'DEMO_DEVICE',
  'CAMPAIGN',
  'PRODUCT',
  'CLASS_OF_GOODS',
  'CHANNEL',
  'IMPORT',
  'POSTCODES',
  'LOCATOR',
  'BRAND',
  'SETTING',
  'TERM',
  'API_KEY',
  'WEBHOOK',
  'DISTRIBUTOR',
  'DELIVERY',
  'CONSUMER',
  'PROJECT',
  'PROJECT_REQUEST',
  'CLAIM',
  'PROGRAMME',
  'COINS',
  'VOUCHER',
  'BUDGET',
  'BUDGET_REQUEST',
  'SALE',
  'BANK_ACCOUNT',
  'BANK_DIRECTORY',
  'PAYOUT_BATCH',
  'AUDIT_CAMPAIGN',
  'AUDIT',
  'AGREEMENT',
  'CONTEST',
  'ARTICLE',
  'SHOP',
  'TRANSLATION',
  'MAIL',
  'JOB',
] as const;

export const ACTIONS = [
  'CREATED',
  'UPDATED',
  'DELETED',
  'APPROVED',
  'REJECTED',
  'MERGED',
  'INVITED',
  'HIDDEN',
  'RESTORED',
  'IMPORTED',
  'REGISTERED',
  'INVALIDATED',
  'REVALIDATED',
  'REVERSED',
  'SENT',
  'REVOKED',
  'CONFIRMED',
  'EXPORTED',
  'ERASED',
] as const;

/** Ids and field names only: values may be personal data. */
export interface Change {
  entity: (typeof ENTITIES)[number];
  entityId?: number;
  action: (typeof ACTIONS)[number];
  /** The API's names of the fields that changed, or the keys of settings and terms. */
  fields?: string[];
  /** The partner whose history shows it. */
  partnerId?: number | null;
  /** The brand that it concerns. Without one, it concerns all of the partner's brands, or the installation. */
  brandId?: number | null;
}

declare module '../platform/database/tables.ts' {
  interface Tables {
    changes: Pick<Change, 'entity' | 'action'> & {
      id: Generated<number>;
      entityId: number | null;
      fields: Generated<string[]>;
      partnerId: number | null;
      brandId: number | null;
      /** Null for a command, a job or a public form. */
      userId: number | null;
      createdAt: Date;
    };
  }
}

/** Writes to the change log with the caller's transaction. An update that changed no field is left out. */
export async function logChanges(
  tx: Tx,
  author: Pick<Identity, 'userId'> | null,
  changes: Change[],
  now: Date,
): Promise<void> {
  const rows = changes
    .filter(({ action, fields }) => action !== 'UPDATED' || fields?.length !== 0)
    .map((change) => ({ ...change, userId: author?.userId ?? null, createdAt: now }));
  for (const batch of batches(rows)) await tx.insertInto('changes').values(batch).execute();
}

/** A project's history lasts as long as its warranty, and an erasure must stay provable. */
export const forgetChangesBefore = (db: Db, since: Date): Promise<void> =>
  deleteInBatches(db, 'changes', sql`created_at < ${since} and entity <> 'PROJECT' and action <> 'ERASED'`);

/** The names of the fields that a patch really changes. */
export const changedFields = (before: object, patch: object): string[] =>
  Object.entries(patch)
    .filter(([name, value]) => value !== undefined && !isDeepStrictEqual(value, Reflect.get(before, name)))
    .map(([name]) => name);
