import { z } from 'zod';
import { brandQuery, commaList, country, flag, id, ignoringReadOnly, line, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { DISTRIBUTOR_STATUSES } from './tables.ts';

export const LONGEST_NAME = 200;

const status = z.enum(DISTRIBUTOR_STATUSES);

export const distributor = z
  .object({
    id,
    name: z.string(),
    countries: z.array(z.string()),
    status,
    partner: named.nullable().describe('The company whose users act for it'),
    proposedBy: named.nullable().describe('The installer who named it, until staff list it'),
    installerCount: z.int().nullable().describe('Linked installers. Null for a partner’s user.'),
  })
  .meta({ id: 'Distributor' });
export type Distributor = z.infer<typeof distributor>;

export const distributorsQuery = listQuery(['NAME', 'STATUS', 'ID'], 'NAME_ASC').extend({
  ...brandQuery.shape,
  country: country.optional().describe('Those that serve it'),
  status: commaList(status).optional().describe('Default: all but `ARCHIVED`'),
  installerID: numeric(id).optional().describe('Leave out what other installers have proposed'),
  own: flag.optional().describe('Only the one that the caller acts for'),
});
export type DistributorsQuery = z.infer<typeof distributorsQuery>;

const fields = z.strictObject({
  name: line(LONGEST_NAME).min(1),
  countries: z
    .array(country)
    .min(1)
    .max(250)
    .overwrite((codes) => [...new Set(codes)].sort()),
  partnerID: id.nullable(),
});

export const newDistributor = fields.partial({ partnerID: true });
export type DistributorForm = z.infer<typeof newDistributor>;

export const distributorPatch = ignoringReadOnly(
  fields.extend({ status: status.describe('For a proposal, `LISTED` accepts it and `ARCHIVED` rejects it') }).partial(),
  distributor,
);
export type DistributorPatch = z.infer<typeof distributorPatch>;

export const mergeForm = z.strictObject({ targetID: id.describe('The listed distributor that stays') });

export const installerQuery = brandQuery.extend({
  installerID: numeric(id).optional().describe("Default: the caller's company"),
});
export type InstallerQuery = z.infer<typeof installerQuery>;

export const proposal = z.strictObject({
  name: fields.shape.name,
  country: country.optional().describe("Default: the installer's"),
});
export type Proposal = z.infer<typeof proposal>;

export const defaultDistributor = z.object({ distributor: distributor.nullable() });
export const defaultChoice = z.strictObject({ distributorID: id.nullable() });

export const linkedInstaller = z
  .object({ id, name: z.string(), zipcode: z.string().nullable(), city: z.string().nullable(), country: z.string() })
  .meta({ id: 'LinkedInstaller' });
export type LinkedInstaller = z.infer<typeof linkedInstaller>;

export const linkedInstallersQuery = listQuery(['NAME', 'CITY', 'ID'], 'NAME_ASC').extend({
  ...brandQuery.shape,
  distributorID: numeric(id).optional().describe("Default: the caller's own; for staff, any"),
});
export type LinkedInstallersQuery = z.infer<typeof linkedInstallersQuery>;

export const linkParams = z.object({
  id: numeric(id).meta({ examples: [1] }),
  installerID: numeric(id).meta({ examples: [41] }),
});
