import { z } from 'zod';
import { email, id, instant, line } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';

const RECORD_KINDS = ['ACCOUNT', 'CONSUMER', 'SITE_CONTACT', 'LEAD', 'SUBSCRIPTION'] as const;

const recordKey = z.strictObject({ kind: z.enum(RECORD_KINDS), id });

export const personalRecord = z
  .object({
    kind: z.enum(RECORD_KINDS),
    id: id.describe('Of the user, consumer, project, lead or subscription. It is unique within its `kind`.'),
    name: z.string(),
    email: z.string().nullable(),
    city: z.string().nullable(),
    holder: z.string().nullable().describe('The partner, store or brand that has it'),
    createdAt: instant,
  })
  .meta({ id: 'PersonalRecord' });
export type PersonalRecord = z.infer<typeof personalRecord>;

export const recordsQuery = listQuery(['NAME', 'EMAIL', 'CREATED'], 'NAME_ASC')
  .omit({ format: true })
  .extend({
    q: line(100).optional().describe('Words of a name or an e-mail address. Without any, the list is empty.'),
  });
export type RecordsQuery = z.infer<typeof recordsQuery>;

const choice = z.strictObject({
  email: email.optional().describe('Every record with this address'),
  records: z.array(recordKey).max(100).default([]).describe('And these'),
});
export type Choice = z.infer<typeof choice>;

const namesSomebody = ({ email, records }: Choice): boolean => Boolean(email) || records.length > 0;
const NOBODY = { error: 'Give an e-mail address or records', path: ['email'], params: { code: 'required' } };

const cancelOpenSales = z
  .boolean()
  .default(false)
  .describe('Cancel the sales whose reward is still to come. Without it, they are a 409 `open_sales`.');

export const personChoice = choice.refine(namesSomebody, NOBODY);
export const erasureOrder = choice.extend({ cancelOpenSales }).refine(namesSomebody, NOBODY);
export const ownErasure = z.strictObject({ currentPassword: z.string().max(1000), cancelOpenSales });

export const OBSTACLES = ['payment_under_way', 'shared_with_other_brand'] as const;

export const dataSummary = z
  .object({
    names: z.array(z.string()).describe('All that the records have. Several may mean several people.'),
    counts: z.object({
      accounts: z.int(),
      consumers: z.int(),
      sales: z.int(),
      projects: z.int(),
      claims: z.int(),
      leads: z.int(),
      subscriptions: z.int(),
    }),
    openSales: z.int().describe('Sales whose reward is still to come. An erasure cancels them.'),
    obstacle: z.enum(OBSTACLES).nullable().describe('The problem that an erasure would meet now'),
    incomplete: z.boolean().describe("The address has more records, which are out of the caller's reach"),
  })
  .meta({ id: 'PersonalDataSummary' });
export type DataSummary = z.infer<typeof dataSummary>;
