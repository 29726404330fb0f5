import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { mentionsOf, type NameTest, nameTestOf } from '../../core/erasure.ts';
import { forgetAnswers } from '../../http/idempotency.ts';
import { anyOf, anyText } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { forgetInBudgetRequests } from '../budgets/requests/forget-mentions.ts';
import { forgetRaters } from '../catalog/rating/write-ratings.ts';
import { forgetHolders } from '../certificates/forget-holders.ts';
import { forgetClaims } from '../claims/forget-claims.ts';
import { forgetDecisionReasons } from '../coins/forget-decisions.ts';
import { forgetSignUps } from '../consumer-accounts/sign-up.ts';
import { forgetConsumers } from '../consumers/forget-consumers.ts';
import { forgetEntries } from '../contests/awards/forget-entries.ts';
import { forgetLeads } from '../leads/forget-leads.ts';
import { forgetNotes } from '../ledger/forget-notes.ts';
import { forgetSubscriptions } from '../newsletter/subscribe.ts';
import { forgetPayees } from '../payouts/settle-payouts.ts';
import { forgetRequests } from '../project-requests/forget-requests.ts';
import { forgetUploadedRows } from '../project-uploads/forget-rows.ts';
import { forgetProjects } from '../projects/forget-projects.ts';
import { forgetSales } from '../sales/forget-sales.ts';
import { moveSales } from '../sales/move-sales.ts';
import { lockSales } from '../sales/reach.ts';
import { eraseUser } from '../users/manage-users.ts';
import { type Chosen, findPerson, type Person } from './find-person.ts';
import { logRequest } from './log-request.ts';
import type { DataSummary } from './schemas.ts';
import { obstacleOf, openSalesOf, projectIdsOf, summarize } from './summarize.ts';

const REFUSALS = {
  payment_under_way: 'A reward is on its way. Erasure is possible once it is marked as sent or failed.',
  shared_with_other_brand: 'Another brand uses this record too. An administrator of both brands can erase it.',
};

const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

const nameTestFor = ({ records }: Person): NameTest =>
  nameTestOf(
    records.flatMap(({ firstname, lastname, company, email }) =>
      [firstname, lastname, company, email].map((name) => name ?? ''),
    ),
  );

/** Whatever belongs to a user's account goes here. */
async function eraseAccounts(tx: Tx, { userIds }: Person, now: Date): Promise<void> {
  await forgetRaters(tx, userIds);
  for (const id of userIds) await eraseUser(tx, id, now);
}

async function eraseRetail(tx: Tx, actor: Actor, person: Person, now: Date): Promise<void> {
  await moveSales(tx, actor, idsOf(openSalesOf(person)), 'CANCELLED', null, now);
  await forgetSales(tx, actor, person.sales, nameTestFor(person), now);
  await forgetPayees(tx, idsOf(person.sales));
}

/** The consumers are blanked first, since certificates are filled from them. */
async function eraseSolar(tx: Tx, person: Person, now: Date): Promise<void> {
  await forgetHolders(tx, await forgetProjects(tx, person, nameTestFor(person), now), now);
  await forgetEntries(tx, person.entryIds);
  await forgetClaims(tx, person.claimIds, now);
  await forgetRequests(tx, person.requestIds, person.consumerIds, now);
  await forgetDecisionReasons(tx, projectIdsOf(person));
}

/** Copies and mentions, which no key leads to. */
async function eraseTraces(tx: Tx, actor: Actor, person: Person, now: Date): Promise<void> {
  const { brandIds, records, email } = person;
  const projectIds = projectIdsOf(person);
  const emails = [...new Set([email, ...records.map((own) => own.email)])].filter((own): own is string => Boolean(own));
  // Anyone can open an account or write to a store under another's name, so only partners' records give names.
  const names = records
    .filter(({ kind, holder }) => holder && (kind === 'CONSUMER' || kind === 'SITE_CONTACT'))
    .flatMap(({ firstname, lastname }) => (firstname && lastname ? [[firstname, lastname]] : []));
  const spellings = names.flatMap(([first, last]) => [`${first} ${last}`, `${last} ${first}`, `${last}, ${first}`]);
  const mentions = mentionsOf([...emails, ...spellings]);

  await forgetSignUps(tx, sql`email = ${anyText(emails)}`);
  await forgetUploadedRows(tx, {
    projectIds,
    brandIds,
    email,
    emails,
    names,
    mentions,
    holdsName: nameTestFor(person),
  });
  const requests = await forgetInBudgetRequests(tx, actor, { brandIds, mentions }, now);
  const notes = await forgetNotes(tx, { projectIds, brandIds, mentions });
  await forgetAnswers(tx, {
    filter: `@.consumerID == $consumers[*] || @.project.id == $projects[*]
      || @.id == $projects[*] && exists(@.installationSite) || @.id == $sales[*] && exists(@.purchaseDate)
      || @.reason == $notes[*] || @.id == $requests[*] && exists(@.activity)`,
    values: { consumers: person.consumerIds, projects: projectIds, sales: idsOf(person.sales), notes, requests },
  });
}

/** Blanks or deletes all that names a person. Amounts, serials and counts stay. Each table's owner does its part. */
export async function erasePerson(
  tx: Tx,
  actor: Actor,
  chosen: Chosen,
  { cancelOpenSales }: { cancelOpenSales: boolean },
  now: Date,
): Promise<DataSummary> {
  const found = await findPerson(tx, actor, chosen);
  const person = { ...found, sales: await lockSales(tx, idsOf(found.sales)) };
  const obstacle = obstacleOf(person);
  if (obstacle) throw new Problem(409, obstacle, REFUSALS[obstacle]);
  if (openSalesOf(person).length > 0 && !cancelOpenSales) {
    throw new Problem(409, 'open_sales', 'A reward is still to come. Wait for it, or set `cancelOpenSales`.');
  }

  await forgetConsumers(tx, person.consumerIds, now);
  await eraseSolar(tx, person, now);
  await eraseRetail(tx, actor, person, now);
  await forgetLeads(tx, person.leadIds, now);
  await forgetSubscriptions(tx, sql`id = ${anyOf(person.subscriptionIds)}`);
  await eraseTraces(tx, actor, person, now);
  await eraseAccounts(tx, person, now);
  await logRequest(tx, actor, person, 'ERASED', now);
  return summarize(person);
}
