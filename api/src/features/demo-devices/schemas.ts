import { z } from 'zod';
import { brandQuery, flag, id, languageQuery, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { campaignStatus } from '../campaigns/schemas.ts';

const MOST_AT_ONCE = 500;

export const showroomDevice = z
  .object({
    id,
    name: z.string(),
    image: z.string().nullable(),
    quantity: z.int(),
    productID: id,
    articleNumber: z.string().nullable(),
    classPath: z.string().nullable().describe('In `language`'),
    brand: z.string().describe("The brand's slug"),
    store: z.object({ id, name: z.string(), city: z.string().nullable() }),
    readyNow: z.boolean().describe("Set ready for a campaign that runs on the store's date"),
    campaigns: z
      .array(z.object({ id, name: z.string(), status: campaignStatus, ready: z.boolean() }))
      .describe('The running and planned campaigns that have its product'),
  })
  .meta({ id: 'ShowroomDevice' });
export type ShowroomDevice = z.infer<typeof showroomDevice>;

export const devicesQuery = listQuery(['NAME', 'STORE', 'QUANTITY', 'ID'], 'NAME_ASC').extend({
  ...languageQuery.shape,
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
  salesOrgBrandID: numeric(id).optional().describe("A brand's id, in place of `brand`"),
  orgunitID: numeric(id).optional().describe('A store, or a partner for all its stores'),
  campaignID: numeric(id).optional().describe("Only devices of this campaign's products"),
  ready: flag.optional().describe('Set ready for `campaignID`; without that, ready now'),
});
export type DevicesQuery = z.infer<typeof devicesQuery>;

export const registration = z.strictObject({
  orgunitID: id.describe('The store'),
  products: z
    .array(z.strictObject({ productID: id, quantity: z.int().min(1).max(10_000).default(1) }))
    .min(1)
    .max(MOST_AT_ONCE)
    .refine((products) => new Set(products.map(({ productID }) => productID)).size === products.length, {
      error: 'Must name each product once',
    })
    .describe('A product that is in the showroom already gets the new quantity'),
  campaignID: id.optional().describe('Also set them ready for this campaign'),
});
export type Registration = z.infer<typeof registration>;

export const deviceIds = z.strictObject({ ids: z.array(id).min(1).max(MOST_AT_ONCE) });

export const devicesAndCampaign = deviceIds.extend({
  campaignID: id.optional().describe("Default: every running or planned campaign that has a device's product"),
});

const showroomCounts = {
  registered: z.int().describe('Stores that have one'),
  ready: z.int().describe('Stores that have set one ready for the campaign'),
};

export const campaignOverview = z
  .object({
    ...showroomCounts,
    products: z.array(z.object({ id, name: z.string(), image: z.string().nullable(), ...showroomCounts })),
  })
  .meta({ id: 'DemoDeviceOverview' });
export type CampaignOverview = z.infer<typeof campaignOverview>;
