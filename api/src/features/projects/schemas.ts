import { z } from 'zod';
import { calendarDate, email, id, ignoringReadOnly, instant, line, named, paragraph } from '../../http/fields.ts';
import { phone, SALUTATIONS, salutation } from '../../http/person-fields.ts';
import { attachment } from '../attachments/attachments.ts';
import { consumer, consumerInput, postalAddress, shownAddress } from '../consumers/schemas.ts';
import { PARTS, WARNINGS } from './completion.ts';
import { panelGroup, panelRequests } from './panel-schemas.ts';
import { PLACES, type ProjectStatus, SOURCES, STATUS_CODES, TYPES } from './tables.ts';

export const projectStatus = z.enum(Object.keys(STATUS_CODES) as ProjectStatus[]);
export const sizeCategory = z.enum(['UP_TO_25_KWP', 'ABOVE_25_KWP']);

const text = z.string().nullable();

export const projectState = z.object({
  id,
  externalID: text,
  status: projectStatus,
  statusCode: z.int().describe('0 concept, 2 registered, 3 invalid, 4 reversed'),
  version: z.int().describe('Rises with every change'),
  updatedAt: instant,
});

const shownSite = z.object({
  address: shownAddress,
  company: text,
  person: z
    .object({
      salutation: z.enum(SALUTATIONS),
      title: z.string(),
      firstname: z.string(),
      lastname: z.string(),
      email: text,
      phone: text,
    })
    .nullable(),
});

const listed = projectState.extend({
  brand: z.string(),
  name: z.string(),
  description: text,
  statusReason: text.describe('Why it is invalid or reversed'),
  source: z.enum(SOURCES),
  installationPlace: z.enum(PLACES).nullable(),
  installationType: z.enum(TYPES).nullable(),
  systemSize: z.number().nullable().describe('In kWp, as typed'),
  registeredSystemSize: z.number().describe("In kWp, by the catalog's wattage of the panels"),
  sizeCategory: sizeCategory.describe('By the larger of the two sizes'),
  panelCount: z.int(),
  unverifiedPanelCount: z.int().describe('Panels with a serial that no delivery has'),
  installationDate: calendarDate.nullable(),
  invoiceDate: calendarDate.nullable(),
  installer: named,
  distributor: named.nullable(),
  consumer: consumer.nullable(),
  installationSite: shownSite.nullable(),
  location: z.object({ lat: z.number(), lng: z.number() }).nullable().describe("The site's postcode or town"),
  restricted: z
    .boolean()
    .describe('The caller is only its distributor, and gets no contact data, files or certificate'),
  leadID: id.nullable(),
  sendToConsumer: z.boolean(),
  sendToInstaller: z.boolean(),
  createdAt: instant,
  registeredAt: instant.nullable(),
  reversedAt: instant.nullable(),
});

export const listedProject = listed.meta({ id: 'ListedProject' });
export type ListedProject = z.infer<typeof listedProject>;

export const warning = z.object({ code: z.enum(WARNINGS), detail: z.string() }).meta({ id: 'ProjectWarning' });

export const project = listed
  .extend({
    panelGroups: z.array(panelGroup).describe('The panels by model, order, delivery and pallet'),
    files: z.array(attachment),
    campaigns: z
      .array(named.extend({ campaignCode: z.string() }))
      .describe('The awards that it is entered in, and the sweepstakes that it scores in'),
    missing: z.array(z.enum(PARTS)).describe('What a draft needs before it can be registered'),
    warnings: z.array(warning),
  })
  .meta({ id: 'Project' });
export type Project = z.infer<typeof project>;

const orElse = (maxLength: number, empty: string) =>
  line(maxLength)
    .nullish()
    .transform((value) => value || empty);

const site = z.strictObject({
  address: postalAddress,
  company: line(200).nullish(),
  person: z
    .strictObject({
      salutation: salutation.default('EMPTY'),
      title: orElse(50, 'EMPTY'),
      firstname: orElse(100, 'N/A'),
      lastname: orElse(100, 'N/A'),
      email: email.nullish(),
      phone: phone.nullish(),
    })
    .nullish()
    .describe('The contact at the site, if that is not the consumer'),
});

const fields = z.strictObject({
  name: line(200).min(1),
  externalID: line(100).min(1).nullish().describe("The id in the caller's own system, unique for the installer"),
  description: paragraph(5000).nullish(),
  installationPlace: z.enum(PLACES).nullish(),
  installationType: z.enum(TYPES).nullish(),
  systemSize: z.number().min(0.001).max(1_000_000).nullish().describe('In kWp'),
  installationDate: calendarDate.nullish(),
  invoiceDate: calendarDate.nullish(),
  installerID: id.optional().describe("Default: the caller's company. Staff and distributors must give it."),
  distributorID: id.nullish().describe("Default: the installer's default distributor"),
  consumer: consumerInput.nullish(),
  installationSite: site.nullish(),
  sendToConsumer: z.boolean().optional().describe('Mail the certificate to the consumer. Default: true.'),
  sendToInstaller: z.boolean().optional().describe('Mail the certificate to the installer. Default: false.'),
});

const newProject = fields.extend({
  leadID: id.optional().describe('The lead that it came from. Without `consumer`, the visitor becomes the consumer.'),
  panels: panelRequests.optional(),
});
export const projectForm = ignoringReadOnly(newProject, project);
export type ProjectForm = z.infer<typeof newProject>;

export const projectPatch = ignoringReadOnly(fields.partial(), project);
export type ProjectPatch = z.infer<typeof projectPatch>;

export const dryRunAnswer = listed
  .pick({ registeredSystemSize: true, panelCount: true, unverifiedPanelCount: true })
  .extend({ dryRun: z.literal(true), warnings: z.array(warning) });

export const projectIds = z.array(id).min(1).max(200);
export const reason = paragraph(1000).min(1).describe('The installer sees it');
