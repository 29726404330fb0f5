import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  country,
  email,
  flag,
  id,
  ignoringReadOnly,
  instant,
  latitude,
  line,
  longitude,
  named,
  numeric,
  paragraph,
} from '../../http/fields.ts';
import { precision } from '../geocoding/schemas.ts';
import { LISTING_RULES } from '../listings/listing-checks.ts';
import { closedDate, openingTime } from '../opening-hours/schemas.ts';
import { CONTACT_TYPES, SOURCES } from './tables.ts';

const MOST_STORES_AT_ONCE = 1000;

const text = z.string().nullable();
const contactType = z.enum(CONTACT_TYPES).nullable().describe('What its phone, fax and e-mail are for');
const listingRule = z.enum(LISTING_RULES).meta({ id: 'ListingRule' });

export const actorBrandQuery = z.object({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: the caller's default brand."),
});
export const storeBrandQuery = z.object({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: the first of the caller's that has the store."),
});

export const store = z
  .object({
    id,
    orgunitID: id.describe('The same as `id`'),
    displayname: z.string(),
    brand: z.string().describe('The slug of the brand whose ERP number, tier, goods and listing these are'),
    erpnumber: text,
    partner: named,
    address: z.object({
      street: text,
      nr: text,
      complement: text,
      zipcode: text,
      city: text,
      state: text,
      country: z.string(),
      lat: latitude.nullable(),
      lng: longitude.nullable(),
    }),
    precision: precision.nullable(),
    timeZone: z.string(),
    distance: z.number().nullable().describe("In km from a list's `near`"),
    phone: text,
    fax: text,
    email: text,
    type: contactType,
    homepage: text,
    description: text,
    image: text,
    categories: z.array(z.string()),
    services: z.array(z.string()),
    openingtimes: z.array(openingTime),
    closedDates: z.array(closedDate),
    hoursNote: text,
    visible: z.boolean().describe("The partner's Show/Hide, for all of its brands"),
    hidden: z.boolean().describe("Whether the brand's staff hid it, or its store list dropped it"),
    listed: z.boolean(),
    failedRules: z.array(listingRule).describe('Why it is not listed'),
    approval: z.enum(['PENDING', 'APPROVED', 'REJECTED']),
    source: z.enum(SOURCES),
    shared: z.boolean().describe("Whether a brand outside the caller's has it too"),
    erpusage: text.describe("The code of the partner's tier"),
    endOfContract: calendarDate.nullable(),
    lastLogin: instant.nullable().describe("Of any of the partner's users"),
    lastauditdate: calendarDate.nullable().describe('Null too if the caller may not read audits'),
    nextauditdate: calendarDate.nullable(),
    leadCount: z.int().describe("For all of the caller's brands"),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'Store' });
export type Store = z.infer<typeof store>;

export const storeWithGoods = store
  .extend({
    productIDs: z.array(id),
    classOfGoodsIDs: z.array(id).describe('Classes of which it sells every product'),
    products: z.array(named).describe('The names of `productIDs`'),
  })
  .meta({ id: 'StoreWithGoods' });
export type StoreWithGoods = z.infer<typeof storeWithGoods>;

export const storeListing = z
  .object({
    brand: z.object({ slug: z.string(), name: z.string() }),
    listed: z.boolean(),
    checks: z.array(
      z.object({
        rule: listingRule,
        passed: z.boolean(),
        until: instant.nullable().describe('When time alone fails, or failed, the rule'),
      }),
    ),
    accountManager: z.object({ name: z.string(), email: z.string() }).nullable().describe('Whom the partner can ask'),
  })
  .meta({ id: 'StoreListing' });
export type StoreListing = z.infer<typeof storeListing>;

const address = z.strictObject({
  street: line(200).nullish(),
  nr: line(30).nullish(),
  complement: line(200).nullish(),
  zipcode: line(20).nullish(),
  city: line(200).nullish(),
  state: line(100).nullish(),
  country,
  lat: latitude.nullish().describe('With `lng`, an exact pin. Null places the store by its address.'),
  lng: longitude.nullish(),
});

const editable = z
  .strictObject({
    displayname: line(200).min(1),
    address: address.partial(),
    phone: line(100).nullable(),
    fax: line(20).nullable(),
    email: email.nullable(),
    type: contactType,
    homepage: line(500).nullable(),
    description: paragraph(2000).nullable(),
    image: line(500).nullable().describe('A url from `POST /v1/images`, or a web address'),
    categories: z.array(line(100)).max(100).describe('Codes from `/v1/utils/categories`'),
    services: z.array(line(100)).max(100).describe('Codes from `/v1/utils/services`'),
    openingtimes: z.array(openingTime).max(70),
    closedDates: z.array(closedDate).max(1000),
    hoursNote: paragraph(2000).nullable(),
    visible: z.boolean(),
    productIDs: z.array(id).max(10_000),
    classOfGoodsIDs: z.array(id).max(1000),
    erpnumber: line(100).nullable().describe('Needs `stores.manage`'),
    partnerID: id.describe('Changing it needs `stores.manage`. The leads go with the store.'),
  })
  .partial();

export const storePatch = ignoringReadOnly(editable, storeWithGoods);
export type StorePatch = z.infer<typeof editable>;

export const newStore = ignoringReadOnly(
  editable.extend({
    displayname: editable.shape.displayname.unwrap(),
    address,
    partnerID: id.nullish().describe("Default: the caller's company; for staff, a new partner of the store's name"),
  }),
  storeWithGoods,
);
export type NewStoreBody = z.infer<typeof newStore>;

export const storeIds = z.strictObject({ ids: z.array(id).min(1).max(MOST_STORES_AT_ONCE) });
export const storeMerge = z.strictObject({ keepID: id, ids: z.array(id).min(1).max(100).describe('The others') });

const MOVE_LEADS = "Another store of the same partner, which takes over the store's leads";
const DELETE_LEADS = 'Delete the leads too. Needs `leads.write`.';
export const storeDeletion = storeIds.extend({
  moveLeadsToID: id.optional().describe(MOVE_LEADS),
  deleteLeads: z.boolean().optional().describe(DELETE_LEADS),
});
export type StoreDeletion = z.infer<typeof storeDeletion>;
export const deletionQuery = z.object({
  moveLeadsToID: numeric(id).optional().describe(MOVE_LEADS),
  deleteLeads: flag.optional().describe(DELETE_LEADS),
});
