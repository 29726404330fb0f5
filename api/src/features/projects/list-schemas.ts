import { z } from 'zod';
import { ACTIONS } from '../../core/change-log.ts';
import {
  brandQuery,
  calendarDate,
  commaList,
  country,
  flag,
  id,
  instant,
  instantWithOffset,
  line,
  numeric,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { deliveryNumbers } from './panel-schemas.ts';
import { projectStatus, sizeCategory } from './schemas.ts';
import { PLACES, SOURCES, STATUS_CODES, TYPES } from './tables.ts';

const words = line(200).optional();
const reference = numeric(id).optional();

const statusOfCode = (value: unknown): unknown =>
  projectStatus.options.find((status) => `${STATUS_CODES[status]}` === value) ?? value;
const statuses = commaList(z.preprocess(statusOfCode, projectStatus)).optional();

export const projectFilter = z.object({
  q: line(100).optional().describe('Words of the name, customer, town or installer; or an id or a whole serial number'),
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
  ids: commaList(numeric(id)).optional(),
  externalID: words,
  status: statuses.describe('By name or by code'),
  showReversedProjects: flag.optional().describe('Default: only with `status`, `ids`, `externalID` or `updatedSince`'),
  sources: commaList(z.enum(SOURCES)).optional(),
  installationType: z.enum(TYPES).optional(),
  installationPlace: z.enum(PLACES).optional(),
  sizeCategory: sizeCategory.optional(),
  installerID: reference,
  installerCompany: words,
  distributorID: reference,
  leadID: reference,
  consumerID: reference,
  consumerLastname: words,
  consumerCompany: words,
  consumerCountry: country.optional(),
  city: words.describe('Of the site'),
  country: country.optional().describe('Of the site'),
  registeredFrom: calendarDate.optional().describe('The first day, in UTC'),
  registeredTo: calendarDate.optional().describe('The last day, in UTC'),
  installedFrom: calendarDate.optional(),
  installedTo: calendarDate.optional(),
  ...deliveryNumbers,
  productID: reference,
  ean: words,
  model: words.describe("A product's whole name"),
  productLike: words.describe("Words of a product's name or EAN"),
  unverified: flag.optional().describe('Whether it has serials that no delivery has'),
  campaignCode: words.describe('The slug of an award that it is entered in, or of a sweepstake that it scores in'),
  proposal: flag.optional().describe('Whether it is a draft that a distributor has entered for the installer'),
  updatedSince: instantWithOffset.optional(),
  projectid: reference.describe('One of `ids`'),
  registrationid: reference.describe('The same as `projectid`'),
  statusList: statuses.describe('The same as `status`'),
  type: z.enum(TYPES).optional().describe('The same as `installationType`'),
  ownerID: reference.describe('The same as `consumerID`'),
  salesOrgBrand: reference.describe("A brand's id, in place of `brand`"),
});
export type ProjectFilter = z.infer<typeof projectFilter>;

export const projectsQuery = listQuery(
  ['ID', 'NAME', 'STATUS', 'SIZE', 'INSTALLED', 'REGISTERED', 'UPDATED', 'CONSUMER', 'INSTALLER'],
  'ID_DESC',
).extend(projectFilter.shape);
export type ProjectsQuery = z.infer<typeof projectsQuery>;

export const projectPin = z.object({ id, name: z.string(), status: projectStatus, lat: z.number(), lng: z.number() });

const amount = { projects: z.int(), kwp: z.number().describe("By the catalog's wattage") };

export const projectSummary = z
  .object({
    statuses: z.array(z.object({ status: projectStatus, ...amount })),
    years: z
      .array(z.object({ year: z.int(), ...amount }))
      .describe('Valid projects, by the year of registration in UTC'),
  })
  .meta({ id: 'ProjectSummary' });
export type ProjectSummary = z.infer<typeof projectSummary>;

export const statusRequest = z.strictObject({
  ids: z.array(id).max(1000).default([]),
  externalIDs: z.array(line(100)).max(1000).default([]),
});

export const historyEntry = z
  .object({
    action: z.enum(ACTIONS),
    fields: z.array(z.string()),
    author: z.string().nullable().describe("A person's or an API key's name; null for a job"),
    createdAt: instant,
  })
  .meta({ id: 'ProjectHistoryEntry' });
export type HistoryEntry = z.infer<typeof historyEntry>;
