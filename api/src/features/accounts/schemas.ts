import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { z } from 'zod';
import { email, id, ignoringReadOnly, instant, language, line, named, uploadedImage } from '../../http/fields.ts';
import { personName } from '../../http/person-fields.ts';
import { captchaAnswer } from '../captcha/schemas.ts';
import { permission } from '../users/schemas.ts';
import { SIGN_IN_CODES } from '../users/tables.ts';
import { LINK_PURPOSES } from './one-time-secrets.ts';
import { typedPassword } from './passwords.ts';

const username = line(100).min(1).describe('The e-mail address');
export const verificationCode = line(20).min(1);
export const linkToken = line(200).min(1);

export const credentials = z.strictObject({
  username,
  password: typedPassword,
  stayLoggedIn: z
    .boolean()
    .default(false)
    .describe('Keep the refresh cookie for 30 days, not just until the browser closes'),
  captcha: captchaAnswer.optional().describe('After the problem `captcha_required`'),
  code: verificationCode
    .optional()
    .describe('After the problem `verification_code_required` or `authenticator_code_required`'),
});
export type Credentials = z.infer<typeof credentials>;

export const tokens = z
  .object({ accessToken: z.string(), expiresIn: z.int().describe('Seconds') })
  .meta({ id: 'Tokens' });

export const linkRequest = z.strictObject({ username, captcha: captchaAnswer });

export const linkPurpose = z.enum(LINK_PURPOSES);

export const profile = z
  .object({
    id,
    email: z.string(),
    emailVerified: z.boolean(),
    firstname: z.string(),
    lastname: z.string(),
    phone: z.string().nullable(),
    phoneVerified: z.boolean(),
    picture: z.string().nullable(),
    preferredLanguage: z.string(),
    signInCode: z.enum(SIGN_IN_CODES).describe('Where the verification code at sign-in comes from'),
    roles: z.array(z.string()),
    termsAcceptedAt: instant.nullable(),
    lastLogin: instant.nullable(),
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof profile>;

const internationalPhone = line(100).transform((text, context) => {
  const number = parsePhoneNumberFromString(text);
  if (number?.isPossible()) return String(number.number);
  context.addIssue({
    code: 'custom',
    message: 'Must be a phone number that starts with +',
    params: { code: 'invalid_phone' },
  });
  return z.NEVER;
});

export const profilePatch = ignoringReadOnly(
  z
    .strictObject({
      firstname: personName,
      lastname: personName,
      phone: internationalPhone.nullable(),
      picture: uploadedImage.nullable(),
      preferredLanguage: language,
      signInCode: profile.shape.signInCode,
      currentPassword: typedPassword.describe('Needed to change `signInCode`'),
    })
    .partial(),
  profile,
);
export type ProfilePatch = z.infer<typeof profilePatch>;

export const emailChange = z.strictObject({
  email: email.transform((text) => text.toLowerCase()),
  currentPassword: typedPassword,
});

export const authenticatorOffer = z.object({
  secret: z.string(),
  uri: z.string().describe('Opens an authenticator app'),
  qrCode: z.string().describe('The `uri` as a picture, in a `data:` URL'),
});
export type AuthenticatorOffer = z.infer<typeof authenticatorOffer>;

export const newAuthenticator = z.strictObject({
  secret: z
    .string()
    .regex(/^[A-Z2-7]{32}$/)
    .describe('From the offer'),
  code: verificationCode.describe('What the app shows now'),
  currentPassword: typedPassword,
});
export type NewAuthenticator = z.infer<typeof newAuthenticator>;

export const openSession = z
  .object({
    id: z.string(),
    device: z.string().nullable().describe('The browser and system, as they named themselves'),
    current: z.boolean(),
    startedAt: instant,
    renewedAt: instant.describe('A session in use is renewed every 15 minutes'),
  })
  .meta({ id: 'OpenSession' });
export type OpenSession = z.infer<typeof openSession>;

const nullableLink = z.string().nullable();

export const session = z
  .object({
    user: profile,
    permissions: z.array(permission),
    isStaff: z.boolean(),
    partner: named.nullable(),
    brands: z
      .array(
        z.object({
          id,
          slug: z.string(),
          name: z.string(),
          primaryColor: z.string(),
          secondaryColor: z.string(),
          links: z.object({ imprint: nullableLink, privacy: nullableLink, terms: nullableLink }),
          hasPanels: z.boolean().describe('Its catalog has a product with a wattage, so solar projects apply'),
          hasSaleCampaigns: z.boolean().describe('It has, or had, a campaign that takes sales'),
        }),
      )
      .describe('The default brand first'),
    codeRequired: z.boolean().describe('With `signInCode` off, the code comes by mail all the same'),
    termsToAccept: z.boolean(),
    smsAvailable: z.boolean(),
    mailConfigured: z.boolean(),
  })
  .meta({ id: 'Session' });
export type SessionDescription = z.infer<typeof session>;
