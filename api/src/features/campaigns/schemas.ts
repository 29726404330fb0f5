import { z } from 'zod';
import { brandQuery, calendarDate, commaList, id, ignoringReadOnly, line, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { CAMPAIGN_STATUSES } from './campaigns.ts';

export const campaignStatus = z.enum(CAMPAIGN_STATUSES);

export const campaign = z
  .object({
    id,
    name: z.string(),
    brand: z.string().describe("The brand's slug"),
    startsOn: calendarDate,
    endsOn: calendarDate.nullable().describe('The last day; null for no end'),
    status: campaignStatus.describe("By today's date in UTC. The locator goes by each store's own date."),
    products: z.array(z.object({ id, name: z.string() })),
  })
  .meta({ id: 'Campaign' });
export type Campaign = z.infer<typeof campaign>;

export const campaignsQuery = listQuery(['NAME', 'START', 'END', 'ID'], 'START_DESC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
  status: commaList(campaignStatus).optional(),
  productID: numeric(id).optional(),
});
export type CampaignsQuery = z.infer<typeof campaignsQuery>;

const fields = z.strictObject({
  name: line(200).min(1),
  startsOn: calendarDate,
  endsOn: calendarDate.nullable(),
  productIDs: z.array(id).max(2000),
});

export const newCampaign = fields.partial({ endsOn: true, productIDs: true });
export type CampaignForm = z.infer<typeof newCampaign>;
export const campaignPatch = ignoringReadOnly(fields.partial(), campaign);
export type CampaignPatch = z.infer<typeof campaignPatch>;
