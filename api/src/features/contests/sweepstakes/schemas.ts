import { z } from 'zod';
import { flag, instant, line, named } from '../../../http/fields.ts';
import { listQuery } from '../../../http/lists.ts';
import { answers } from '../../questions/questions.ts';
import { termsAccepted } from '../schemas.ts';

export const regionName = line(100).describe("A region's name");

export const publicStanding = z
  .object({
    region: z.string(),
    position: z.int().nullable().describe('In the region. Null without a score.'),
    installer: named,
    country: z.string(),
    score: z.number().describe('kWp of the panels that count'),
    projectCount: z.int(),
  })
  .meta({ id: 'PublicStanding' });
export type PublicStanding = z.infer<typeof publicStanding>;

export const standing = publicStanding
  .extend({
    joinedAt: instant.nullable(),
    answers: z.record(z.string(), answers.valueType).nullable().describe('Null, like `joinedAt`, for another company'),
  })
  .meta({ id: 'Standing' });
export type Standing = z.infer<typeof standing>;

export const standingsQuery = listQuery(['POSITION', 'SCORE', 'NAME'], 'POSITION_ASC').extend({
  region: regionName.optional(),
  own: flag.optional().describe("Only the caller's company"),
});
export type StandingsQuery = z.infer<typeof standingsQuery>;

export const participation = z.strictObject({ answers: answers.default({}), termsAccepted });
