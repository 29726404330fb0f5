import { z } from 'zod';
import { country, email, language, line, paragraph } from '../../http/fields.ts';
import { personName, phone } from '../../http/person-fields.ts';
import { captchaAnswer } from '../captcha/schemas.ts';
import { openingTime } from '../opening-hours/schemas.ts';

export const storeRegistration = z.strictObject({
  displayname: line(200).min(1),
  address: z.strictObject({
    street: line(200).min(1),
    nr: line(30).optional(),
    zipcode: line(20).optional(),
    city: line(200).min(1),
    state: line(100).optional(),
    country,
  }),
  email,
  phone: phone.optional(),
  homepage: line(500).optional(),
  description: paragraph(2000).optional(),
  categories: z.array(line(100)).max(50).default([]).describe('Codes from `/v1/utils/categories`'),
  services: z.array(line(100)).max(50).default([]).describe('Codes from `/v1/utils/services`'),
  openingtimes: z.array(openingTime).max(50).default([]),
  contact: z.strictObject({ firstname: personName, lastname: personName }),
  language: language.default('en'),
  privacyAccepted: z.literal(true, 'The privacy text must be accepted'),
  captcha: captchaAnswer,
});
export type StoreRegistration = Omit<z.infer<typeof storeRegistration>, 'privacyAccepted' | 'captcha'>;
