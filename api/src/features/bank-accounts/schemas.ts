import { z } from 'zod';
import { brandQuery, commaList, id, instant, line, named, numeric, paragraph } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { attachment } from '../attachments/attachments.ts';
import { bankDetailsInput } from './bank-details.ts';
import { ibanField } from './iban.ts';
import { ACCOUNT_STATUSES } from './tables.ts';

const status = z.enum(ACCOUNT_STATUSES);
const partnerID = id.optional().describe("Needed from staff. Default: the caller's company.");

export const bankAccount = z
  .object({
    id,
    partner: named,
    status,
    owner: z.string(),
    country: z.string().describe("The bank's"),
    maskedIban: z.string(),
    bic: z.string().nullable(),
    bankName: z.string().nullable(),
    salestaxid: z.string().nullable().describe("The company's VAT number when the account was saved"),
    applyToBranches: z.boolean(),
    viaBranch: z.boolean().describe("Whether another branch's letter covers it"),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'BankAccount' });
export type BankAccount = z.infer<typeof bankAccount>;

export const bankAccountDetails = bankAccount
  .extend({
    iban: z.string(),
    files: z.array(attachment),
    history: z
      .array(
        z.object({
          id,
          status,
          manual: z.boolean(),
          reason: z.string().nullable(),
          author: z.string(),
          createdAt: instant,
        }),
      )
      .describe('Newest first'),
  })
  .meta({ id: 'BankAccountDetails' });
export type BankAccountDetails = z.infer<typeof bankAccountDetails>;

export const bankVerification = bankAccountDetails
  .extend({
    branches: z.array(named).describe("The brand's other partners with this VAT number"),
    sameIban: z.array(named).describe("The brand's other partners with this IBAN"),
  })
  .meta({ id: 'BankVerification' });
export type BankVerification = z.infer<typeof bankVerification>;

export const newBankAccount = bankDetailsInput.extend({
  partnerID,
  applyToBranches: z
    .boolean()
    .default(false)
    .describe('Once it is verified, partners with the same VAT number who save this owner and IBAN need no letter'),
  tan: line(20).optional().describe('Needed if the partner has an account already'),
});
export type NewBankAccount = z.infer<typeof newBankAccount>;

export const tanRequest = z.strictObject({ partnerID, iban: ibanField });
export type TanRequest = z.infer<typeof tanRequest>;
export const tanSent = z.object({ channel: z.enum(['EMAIL', 'SMS']) });

export const decision = z
  .strictObject({
    status: status.exclude(['REPLACED']),
    reason: paragraph(1000).optional().describe('The partner sees it. Needed to reject, and for a manual change.'),
    manual: z.boolean().default(false).describe('Confirms a change that skips the check of a submitted letter'),
  })
  .refine((body) => body.reason || !(body.manual || body.status === 'REJECTED'), {
    error: 'This field is required',
    path: ['reason'],
    params: { code: 'required' },
  });
export type Decision = z.infer<typeof decision>;

export const accountsQuery = listQuery(['UPDATED', 'STATUS', 'PARTNER'], 'UPDATED_DESC').extend({
  brand: brandQuery.shape.brand,
  partnerID: numeric(id).optional(),
  status: commaList(status).optional().describe('Default: all but REPLACED'),
});
export type AccountsQuery = z.infer<typeof accountsQuery>;
