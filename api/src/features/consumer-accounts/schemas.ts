import { z } from 'zod';
import { email, language } from '../../http/fields.ts';
import { personName } from '../../http/person-fields.ts';
import { newPassword } from '../accounts/passwords.ts';
import { linkToken } from '../accounts/schemas.ts';
import { captchaAnswer } from '../captcha/schemas.ts';
import { certificate } from '../certificates/schemas.ts';

export const signUpRequest = z.strictObject({ email, language: language.default('en'), captcha: captchaAnswer });

export const newAccount = z.strictObject({
  token: linkToken,
  firstname: personName,
  lastname: personName,
  password: newPassword,
  language: language.default('en'),
  termsAccepted: z.literal(true, 'The terms and the privacy text must be accepted'),
  newsletter: z.boolean().default(false).describe('Mails a link that confirms the subscription'),
});
export type NewAccount = z.infer<typeof newAccount>;

export const ownCertificate = certificate
  .pick({ id: true, number: true, city: true, installationDate: true, panelCount: true, size: true, terms: true })
  .extend({ brandName: z.string(), installerName: z.string() })
  .meta({ id: 'OwnCertificate' });
export type OwnCertificate = z.infer<typeof ownCertificate>;
