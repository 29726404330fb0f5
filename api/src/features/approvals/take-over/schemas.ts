import { z } from 'zod';
import { email, id, language } from '../../../http/fields.ts';
import { personName } from '../../../http/person-fields.ts';
import { newPassword } from '../../accounts/passwords.ts';
import { linkToken } from '../../accounts/schemas.ts';

export const invitationRequest = z
  .strictObject({
    orgunitIDs: z.array(id).min(1).max(1000).describe('Stores or partners'),
    email: email.optional().describe("For a single dealer, in place of the dealer's own address"),
    language: language.optional().describe("Default: the language of each dealer's country"),
    resend: z.boolean().default(false).describe('Replace invitations that are still open, which ends their links'),
    dryRun: z.boolean().default(false).describe('Give the results, but send nothing'),
  })
  .refine((request) => !request.email || request.orgunitIDs.length === 1, {
    error: 'An address can be given for a single dealer only',
    path: ['email'],
    params: { code: 'single_dealer_only' },
  });
export type InvitationRequest = z.infer<typeof invitationRequest>;

export const invitationResult = z
  .object({
    orgunitID: id,
    displayname: z.string().nullable(),
    email: z.string().nullable(),
    result: z
      .enum([
        'INVITED',
        'ALREADY_INVITED',
        'NO_EMAIL',
        'HAS_USERS',
        'ADDRESS_IN_USE',
        'SHARED_ADDRESS',
        'SHARED_COMPANY',
        'NOT_APPROVED',
        'NOT_FOUND',
      ])
      .describe(
        '`ADDRESS_IN_USE`: it has an account elsewhere. `SHARED_ADDRESS`: another company was invited at it. `SHARED_COMPANY`: it also has a brand that is not yours. `NOT_APPROVED`: the dealer is not an approved, active partner.',
      ),
  })
  .meta({ id: 'TakeOverResult' });
export type InvitationResult = z.infer<typeof invitationResult>;

export const offer = z
  .object({
    brand: z.string().describe('Its slug'),
    brandName: z.string(),
    displayname: z.string(),
    email: z.string(),
    language: z.string(),
    stores: z.array(z.object({ displayname: z.string(), address: z.string() })).describe('The first five'),
    storeCount: z.int(),
    links: z.object({ privacy: z.string().nullable(), terms: z.string().nullable() }),
  })
  .meta({ id: 'TakeOverOffer' });
export type Offer = z.infer<typeof offer>;

export const acceptance = z.strictObject({
  token: linkToken,
  firstname: personName,
  lastname: personName,
  password: newPassword,
  language: language.optional().describe('Default: the language of the invitation'),
  termsAccepted: z.literal(true, 'The terms and the privacy text must be accepted'),
});
export type Acceptance = z.infer<typeof acceptance>;
