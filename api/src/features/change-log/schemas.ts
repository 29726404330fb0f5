import { z } from 'zod';
import { ACTIONS, ENTITIES } from '../../core/change-log.ts';
import { brandQuery, calendarDate, id, instant, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';

export const change = z
  .object({
    id: z.int(),
    createdAt: instant,
    author: named.nullable().describe('Null for a command, a job or a public form. A removed user has an empty name.'),
    action: z.enum(ACTIONS),
    entity: z.enum(ENTITIES),
    entityID: id.nullable(),
    entityName: z.string().nullable().describe("The record's name today, if it has one and still exists"),
    fields: z.array(z.string()).describe('The names of what changed. Values are not kept.'),
    partner: named.nullable(),
    brand: z.string().nullable(),
  })
  .meta({ id: 'Change' });
export type ChangeResource = z.infer<typeof change>;

export const changesQuery = listQuery(['DATE'], 'DATE_DESC').extend({
  brand: brandQuery.shape.brand.describe('Only what concerns this brand'),
  partnerID: numeric(id).optional(),
  userID: numeric(id).optional(),
  entity: change.shape.entity.optional(),
  entityID: numeric(id).optional(),
  action: change.shape.action.optional(),
  from: calendarDate.optional().describe('The first day, in UTC'),
  to: calendarDate.optional().describe('The last day, in UTC'),
});
export type ChangesQuery = z.infer<typeof changesQuery>;
