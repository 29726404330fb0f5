import { z } from 'zod';
import { email, id, language, paragraph } from '../../http/fields.ts';
import { personName, phone, salutation } from '../../http/person-fields.ts';
import { captchaAnswer } from '../captcha/schemas.ts';
import { eventSource } from '../statistics/write-counts.ts';

export const contactRequest = z.strictObject({
  orgunitID: id,
  salutation: salutation.default('EMPTY'),
  firstname: personName,
  lastname: personName,
  email,
  phone: phone.optional(),
  message: paragraph(5000).min(1),
  productID: id.optional().describe('The product that the visitor was looking for'),
  language: language.default('en'),
  source: eventSource,
  privacyAccepted: z.literal(true, 'The privacy text must be accepted'),
  captcha: captchaAnswer,
});
export type ContactRequest = z.infer<typeof contactRequest>;
