import { type RawBuilder, sql } from 'kysely';
import { calendarDate, id } from '../../../http/fields.ts';
import { dayOf } from '../facts.ts';
import { count, detail, kwp, quotient } from '../figures.ts';
import { partners } from '../owners.ts';
import type { Question, Report } from '../report.ts';

/** A partner that never waited for approval was approved when it was created. */
const firstProjects = ({ brandId }: Question, installers: RawBuilder<boolean> = sql`true`): RawBuilder<unknown> => sql`
  select installer_id as owner, first.id as project_id, panel_watts, ${dayOf('registeredAt')} as day,
    coalesce(${dayOf('approvals.decidedAt')}, ${dayOf('partners.createdAt')}) as approved_on
  from (
    select distinct on (installer_id) installer_id, id, panel_watts, registered_at
    from projects where brand_id = ${brandId} and status = 'REGISTERED' and ${installers}
    order by installer_id, registered_at, id) as first
  join partners on partners.id = installer_id
  left join approvals on orgunit_id = installer_id and approvals.status = 'APPROVED'`;

async function describeFirstProjects(question: Question, keys: string[]): Promise<Map<string, object>> {
  const { rows } = await sql<{ key: string; projectId: number }>`
    select owner::text as key, approved_on, day as registered_on, project_id
    from (${firstProjects(question, sql`installer_id = any(${keys}::int[])`)}) as first`.execute(question.db);
  return new Map(rows.map(({ key, projectId, ...days }) => [key, { ...days, projectID: projectId }]));
}

export const firstRegistration: Report = {
  slug: 'first-registration',
  operationId: 'getFirstRegistrationReport',
  summary: "Report on each partner's first project, and the days from approval to it",
  groupings: ['PARTNER', 'COUNTRY', 'TIER', 'MONTH'],
  figures: {
    partners: count('partners', 'Partners whose first project was registered in the period'),
    kwp: kwp('watts', 'Of those first projects'),
    averageDays: quotient('days', 'waits', 'From approval to the project, without projects from before the approval'),
  },
  facts: (question) => [
    {
      rows: firstProjects(question),
      owners: partners(question),
      sums: {
        partners: sql`count(*)`,
        watts: sql`sum(panel_watts)`,
        days: sql`sum(day - approved_on) filter (where day >= approved_on)`,
        waits: sql`count(*) filter (where day >= approved_on)`,
      },
    },
  ],
  details: {
    groupBy: 'PARTNER',
    fields: {
      approvedOn: detail(calendarDate, '2026-04-20'),
      registeredOn: detail(calendarDate, '2026-05-04'),
      projectID: detail(id, 1),
    },
    load: describeFirstProjects,
  },
};
