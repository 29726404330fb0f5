import { sql } from 'kysely';
import type { z } from 'zod';
import { type Config, canDeliverMail } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { rolesWith } from '../../core/permissions.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { discardMail, retryMails, UNSENT_MAILS } from '../../platform/mail/unsent.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { MailFilter, UnsentMail, unsentMailsQuery } from './schemas.ts';

/** Their mail goes out in the default brand's name, but is not that brand's business. */
const toSystemAdministrator = sql`about in (
  select 'user:' || id from users where roles && ${rolesWith('installation.manage')}::text[])`;

async function matching(db: Db, config: Config, actor: Actor, { brand, status, id }: MailFilter & { id?: number }) {
  const conditions = [
    actor.reach === 'ALL' ? sql`true` : sql`${brandInReach(actor, 'unsent.brandId')} and not ${toSystemAdministrator}`,
    // What waits in a demo has arrived, in its mailbox.
    config.isDemo && !config.SMTP_URL && sql`status <> 'WAITING'`,
    brand && sql`unsent.brand_id = ${(await actorBrand(db, actor, brand)).id}`,
    status?.length && sql`status = any(${status}::text[])`,
    id && sql`unsent.id = ${id}`,
  ];
  return sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

export async function findUnsentMails(
  db: Db,
  config: Config,
  actor: Actor,
  query: z.infer<typeof unsentMailsQuery>,
): Promise<ListSource<UnsentMail>> {
  const matches = db
    .selectFrom(UNSENT_MAILS)
    .leftJoin('brands', 'brands.id', 'unsent.brandId')
    .selectAll('unsent')
    .select('brands.slug')
    .where(await matching(db, config, actor, query))
    .where(containsWords(query.q, ['recipient', 'subject', 'lastError']));
  const order = { sorts: { CREATED: 'unsent.id' }, sortOrder: query.sortOrder, id: 'unsent.id' };
  return queryList(matches, order, (rows) =>
    rows.map((row) => ({
      id: row.id,
      brand: row.slug,
      to: row.recipient,
      subject: row.subject,
      status: row.status,
      error: row.lastError,
      createdAt: row.createdAt.toISOString(),
      lastAttemptAt: row.triedAt?.toISOString() ?? null,
    })),
  );
}

export async function retryUnsentMails(
  tx: Tx,
  config: Config,
  actor: Actor,
  filter: MailFilter & { id?: number },
): Promise<number> {
  const ids = tx
    .selectFrom(UNSENT_MAILS)
    .select('id')
    .where(await matching(tx, config, actor, filter));
  if (filter.id && !(await ids.executeTakeFirst())) throw notFound('mail');
  if (!canDeliverMail(config)) throw new Problem(422, 'not_configured', 'No mail server is set: see SMTP_URL.');
  return retryMails(tx, ids);
}

export async function discardUnsentMail(tx: Tx, config: Config, actor: Actor, id: number, now: Date): Promise<void> {
  const mails = tx.selectFrom(UNSENT_MAILS).select('brandId');
  const mail = await mails.where(await matching(tx, config, actor, { id })).executeTakeFirst();
  if (!mail) throw notFound('mail');
  await discardMail(tx, id);
  await logChanges(tx, actor, [{ entity: 'MAIL', entityId: id, action: 'DELETED', brandId: mail.brandId }], now);
}
