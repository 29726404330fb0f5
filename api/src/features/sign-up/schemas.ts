import { z } from 'zod';
import { email, language, line, paragraph } from '../../http/fields.ts';
import { phone } from '../../http/person-fields.ts';
import { linkToken, verificationCode } from '../accounts/schemas.ts';
import { captchaAnswer } from '../captcha/schemas.ts';
import { companyAddress, companyFields, contactPerson } from '../partners/company-fields.ts';

const { logo: _logo, ...withoutLogo } = companyFields;

const application = z.strictObject({
  ...withoutLogo,
  address: companyAddress.extend({ street: line(200).min(1), city: line(200).min(1) }),
  phone,
  contact: contactPerson.extend({ email: email.describe("Gets the code, and becomes the administrator's sign-in") }),
  message: paragraph(2000).nullish().describe("For the brand's staff"),
  language: language.default('en'),
});
export type SignUpForm = z.infer<typeof application>;

export const signUpDraft = application.partial().required({ address: true });
export type SignUpDraft = z.infer<typeof signUpDraft>;

export const signUp = application.extend({
  termsAccepted: z.literal(true, 'The terms must be accepted'),
  privacyAccepted: z.literal(true, 'The privacy text must be accepted'),
  captcha: captchaAnswer,
});

export const startedSignUp = z.object({
  token: z.string().describe('Names this sign-up when it is confirmed'),
  expiresIn: z.int().describe('Seconds'),
});

export const confirmation = z.strictObject({ token: linkToken, code: verificationCode });
