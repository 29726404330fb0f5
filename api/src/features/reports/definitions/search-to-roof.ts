import { sql } from 'kysely';
import { dayOf, registeredProjects, searches, storeEvents } from '../facts.ts';
import { count, kwp } from '../figures.ts';
import { stores } from '../owners.ts';
import type { Facts, Question, Report } from '../report.ts';
import { SEARCHES } from './visits.ts';

/** A project counts on the day and for the store of its lead, so that a row follows the same leads to their end. */
const leadsWithProjects = (question: Question): Facts => ({
  rows: sql`
    select store_id as owner, ${dayOf('createdAt')} as day, responded_at, projects, watts
    from leads left join (
      select lead_id, count(*) as projects, sum(panel_watts) as watts
      from projects where lead_id is not null and status = 'REGISTERED' group by 1) as won on lead_id = leads.id
    where brand_id = ${question.brandId}`,
  owners: stores(question),
  sums: {
    leads: sql`count(*)`,
    answered: sql`count(responded_at)`,
    projects: sql`sum(projects)`,
    watts: sql`sum(watts)`,
  },
});

export const searchToRoof: Report = {
  slug: 'search-to-roof',
  operationId: 'getSearchToRoofReport',
  summary: 'Follow searches through store views and leads to registered projects',
  groupings: ['PARTNER', 'REGION', 'COUNTRY', 'MONTH'],
  figures: {
    leads: count('leads', 'Contact requests'),
    searches: SEARCHES,
    views: count('views', "In the locator and on stores' pages"),
    answeredLeads: count('answered', 'Those of the leads that got a reply or a status'),
    projects: count('projects', 'Registered from those leads, whenever that was'),
    kwp: kwp('watts', 'Of those projects'),
    allProjects: count('allProjects', 'Registered in the period, with or without a lead'),
    allKwp: kwp('allWatts', 'Of all projects'),
  },
  facts: (question) => [
    searches(question),
    storeEvents(question, { views: ['VIEW', 'PAGE_VIEW'] }),
    leadsWithProjects(question),
    registeredProjects(question, { allProjects: sql`count(*)`, allWatts: sql`sum(panel_watts)` }),
  ],
};
