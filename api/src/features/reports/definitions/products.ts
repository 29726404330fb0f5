import { sql } from 'kysely';
import { dayOf, inStage, saleItems } from '../facts.ts';
import { count, kwp } from '../figures.ts';
import { partners } from '../owners.ts';
import type { Facts, Question, Report } from '../report.ts';

const registeredPanels = (question: Question): Facts => ({
  rows: sql`
    select installer_id as owner, ${dayOf('registeredAt')} as day, product_id, family, panels, model.watts
    from projects join project_models as model on project_id = projects.id left join products on products.id = product_id
    where projects.brand_id = ${question.brandId} and status = 'REGISTERED'`,
  owners: partners(question),
  columns: { PRODUCT: 'productId', FAMILY: 'family' },
  sums: { panels: sql`sum(panels)`, watts: sql`sum(watts)` },
});

export const products: Report = {
  slug: 'products',
  operationId: 'getProductsReport',
  summary: 'Report on the products that were registered in projects and sales',
  groupings: ['PRODUCT', 'FAMILY', 'PARTNER', 'COUNTRY', 'MONTH'],
  figures: {
    panels: count('panels', 'In valid projects'),
    kwp: kwp('watts', 'Of those panels'),
    unitsSold: count('units', 'In sales that are neither declined nor cancelled'),
  },
  facts: (question) => [
    registeredPanels(question),
    saleItems(question, { units: sql`sum(quantity) filter (where not ${inStage('DECLINED')})` }),
  ],
};
