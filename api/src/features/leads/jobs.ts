import { sql } from 'kysely';
import type { Config } from '../../config.ts';
import { listBrands } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { DAY_MS, HOUR_MS, later } from '../../platform/clock.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { answeringUsers, mayAnswer } from './answering-users.ts';
import { loadLeads } from './find-leads.ts';
import { mailAboutLead } from './inbox-mail.ts';
import { markLeadsChanged } from './mark-changed.ts';
import { leadSettings } from './settings.ts';

/** Or a dealer's first user would be greeted by a reminder for every lead that was ever answered by plain mail. */
const TOO_LATE_MS = 7 * DAY_MS;

/** Only companies with users can mark a lead, so the others' leads merely look unanswered. */
const overdueLeads = (db: Db, brandId: number, arrivedBy: Date): Promise<{ id: number }[]> =>
  db
    .selectFrom('leads')
    .innerJoin('stores', 'stores.id', 'leads.storeId')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'stores.partnerId')
    .select('leads.id')
    .where('leads.brandId', '=', brandId)
    .where('partnerBrands.brandId', '=', brandId)
    .where('partnerBrands.active', '=', true)
    .where('respondedAt', 'is', null)
    .where('remindedAt', 'is', null)
    .where('leads.createdAt', '<=', arrivedBy)
    .where('leads.createdAt', '>', later(arrivedBy, -TOO_LATE_MS))
    .where(sql<boolean>`exists (select from users where users.partner_id = stores.partner_id and ${mayAnswer})`)
    .execute();

async function remind(tx: Tx, config: Config, id: number, now: Date): Promise<void> {
  const claimed = await tx
    .updateTable('leads')
    .set({ remindedAt: now })
    .where('id', '=', id)
    .where('respondedAt', 'is', null)
    .where('remindedAt', 'is', null)
    .returning('id')
    .executeTakeFirst();
  const [lead] = claimed ? await loadLeads(tx, [id]) : [];
  if (!lead) return;
  await markLeadsChanged(tx, [id], now);
  for (const user of await answeringUsers(tx, lead.partner.id)) {
    if (lead.assignee && lead.assignee.id !== user.id) continue;
    await mailAboutLead(tx, config, user, { kind: 'reminder', lead }, now);
  }
}

export const remindOfLeads: Job<void> = {
  name: 'remind-of-leads',
  schedule: '*/15 * * * *',
  async run({ config, db, clock }) {
    for (const brand of await listBrands(db)) {
      const hours = (await loadSettings(db, brand.id))(leadSettings.remindAfterHours);
      if (hours === null) continue;
      for (const { id } of await overdueLeads(db, brand.id, later(clock(), -hours * HOUR_MS))) {
        await inTransaction(db, (tx) => remind(tx, config, id, clock()));
      }
    }
  },
};

export const leadJobs: Job[] = [remindOfLeads];
