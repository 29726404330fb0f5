import { z } from 'zod';
import { country, flag, id, instant, line, named, paragraph } from '../../../http/fields.ts';
import { listQuery } from '../../../http/lists.ts';
import { attachment } from '../../attachments/attachments.ts';
import { TYPES } from '../../projects/tables.ts';
import { termsAccepted } from '../schemas.ts';

const FILE_COUNT = 2;
const SHORTEST_DESCRIPTION = 200;

export const installationType = z.enum(TYPES);
const stars = z.int().min(1).max(5);

export const entryFile = attachment
  .pick({ fileID: true, name: true, format: true, size: true })
  .extend({ url: z.string().describe('Needs no sign-in, answers range requests, and lasts at least six hours') })
  .meta({ id: 'ContestFile' });
export type EntryFile = z.infer<typeof entryFile>;

export const entry = z
  .object({
    id,
    contestID: id,
    position: z.int().nullable().describe('Among all entries or, with the filter, those of one installation type'),
    name: z.string(),
    installationType,
    installer: named,
    projectID: id,
    systemSize: z.number().describe('kWp'),
    city: z.string().nullable(),
    country: z.string().nullable(),
    customer: z.string().nullable().describe('For those who may read the project'),
    description: z.string(),
    qualifies: z.boolean().describe('False once its project no longer does, or has gone to another installer'),
    rating: z.number().nullable().describe('The mean of the stars. Only the jury sees ratings and positions.'),
    ratingCount: z.int().nullable(),
    ownRating: stars.nullable(),
    files: z.array(entryFile),
    createdAt: instant,
  })
  .meta({ id: 'ContestEntry' });
export type Entry = z.infer<typeof entry>;

export const newEntry = z.strictObject({
  projectID: id,
  name: line(200).min(1).describe('Published if the entry wins'),
  installationType,
  description: paragraph(5000)
    .refine((text) => [...text].length >= SHORTEST_DESCRIPTION, {
      error: `Must have at least ${SHORTEST_DESCRIPTION} characters`,
      params: { code: 'too_small' },
    })
    .meta({ minLength: SHORTEST_DESCRIPTION }),
  fileIDs: z
    .array(id)
    .refine((ids) => ids.length === FILE_COUNT && new Set(ids).size === FILE_COUNT, {
      error: 'Must be exactly two photos or videos',
      params: { code: 'two_files_needed' },
    })
    .meta({ minItems: FILE_COUNT, maxItems: FILE_COUNT, description: "The caller's uploads for this contest" }),
  termsAccepted,
});
export type NewEntry = z.infer<typeof newEntry>;

export const rating = z.strictObject({ stars: stars.nullable().describe('Null takes the rating back') });

export const entriesQuery = listQuery(['POSITION', 'CREATED', 'NAME', 'SIZE'], 'POSITION_ASC').extend({
  installationType: installationType.optional(),
  country: country.optional(),
  notRated: flag.optional().describe('Only entries that qualify, and that the caller has not rated'),
});
export type EntriesQuery = z.infer<typeof entriesQuery>;
