import { sql } from 'kysely';
import { registeredProjects } from '../facts.ts';
import { count, except, kwp } from '../figures.ts';
import { partners } from '../owners.ts';
import type { Facts, Question, Report } from '../report.ts';

const currentPartners = (question: Question): Facts => ({
  rows: sql`
    select id as owner from partners join partner_brands on partner_id = id
    where brand_id = ${question.brandId} and active and approval = 'APPROVED'`,
  owners: partners(question),
  isUndated: true,
  sums: { partners: sql`count(*)` },
});

export const globalChannel: Report = {
  slug: 'global-channel',
  operationId: 'getGlobalChannelReport',
  summary: 'Report on partners, projects and kWp by country, tier and distributor',
  groupings: ['COUNTRY', 'TIER', 'DISTRIBUTOR', 'PARTNER', 'MONTH'],
  figures: {
    kwp: kwp('watts', 'Of the projects, by their panels'),
    projects: count('projects', 'Registered in the period, and still valid'),
    activePartners: count('installers', 'Partners with such a project'),
    partners: except(['MONTH', 'DISTRIBUTOR'], count('partners', "The brand's approved partners today")),
  },
  facts: (question) => [
    registeredProjects(question, {
      projects: sql`count(*)`,
      watts: sql`sum(panel_watts)`,
      installers: sql`count(distinct owner)`,
    }),
    ...(question.groupBy === 'DISTRIBUTOR' ? [] : [currentPartners(question)]),
  ],
};
