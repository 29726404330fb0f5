import { sql } from 'kysely';
import { logChanges } from '../../core/change-log.ts';
import type { Names } from '../../core/languages.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import type { Terms } from './schemas.ts';
import type { Programme } from './tables.ts';

/** Newest first. */
export async function listTerms(db: Db, programmeId: number): Promise<Terms[]> {
  const versions = db.selectFrom('programmeTerms').selectAll().where('programmeId', '=', programmeId);
  const rows = await versions.orderBy('version', 'desc').execute();
  return rows.map(({ version, texts, publishedAt }) => ({ version, texts, publishedAt: publishedAt.toISOString() }));
}

/** A version is never edited, since partners have accepted its words. */
export async function publishTerms(
  tx: Tx,
  author: { userId: number } | null,
  programmeId: number,
  texts: Names,
  now: Date,
): Promise<Terms> {
  const { termsVersion: version, brandId } = await tx
    .updateTable('programmes')
    .set({ termsVersion: sql`terms_version + 1` })
    .where('id', '=', programmeId)
    .returning(['termsVersion', 'brandId'])
    .executeTakeFirstOrThrow();
  await tx
    .insertInto('programmeTerms')
    .values({ programmeId, version, texts: JSON.stringify(texts), publishedAt: now })
    .execute();
  const change = { entity: 'PROGRAMME', entityId: programmeId, action: 'UPDATED', brandId } as const;
  await logChanges(tx, author, [{ ...change, fields: ['terms'] }], now);
  return { version, texts, publishedAt: now.toISOString() };
}

/** Accepting again keeps the first date. */
export async function acceptTerms(
  tx: Tx,
  { userId }: { userId: number },
  { programme, partnerId, version }: { programme: Programme; partnerId: number; version: number },
  now: Date,
): Promise<void> {
  const { id: programmeId, brandId, termsVersion } = programme;
  if (version !== termsVersion) {
    throw new Problem(409, 'terms_changed', `The current terms are version ${termsVersion}. Please read those.`);
  }
  const isNew = await tx
    .insertInto('termsAcceptances')
    .values({ programmeId, partnerId, version, userId, acceptedAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('version')
    .executeTakeFirst();
  const change = { entity: 'COINS', entityId: partnerId, action: 'UPDATED', partnerId, brandId } as const;
  if (isNew) await logChanges(tx, { userId }, [{ ...change, fields: ['termsAcceptedAt'] }], now);
}

/** When the partner accepted the current version, if it has. */
export async function termsAcceptedAt(db: Db, programme: Programme, partnerId: number): Promise<Date | null> {
  const acceptance = await db
    .selectFrom('termsAcceptances')
    .select('acceptedAt')
    .where('programmeId', '=', programme.id)
    .where('partnerId', '=', partnerId)
    .where('version', '=', programme.termsVersion)
    .executeTakeFirst();
  return acceptance?.acceptedAt ?? null;
}
