import { z } from 'zod';
import { brandQuery, id, ignoringReadOnly, instant, line, named, uploadedImage } from '../../http/fields.ts';
import { audience, audienceInput } from '../audiences/audience.ts';
import { byLanguage } from '../content/schemas.ts';

export const shop = z
  .object({
    id,
    code: z.string().describe("The `aud` of the shop's tokens"),
    name: z.string(),
    description: z.string(),
    descriptions: z.record(z.string(), z.string()),
    picture: z.string().nullable(),
    url: z.string(),
    active: z.boolean(),
    audience: audience.nullable().describe('Only for editors'),
    audiencePartners: z.array(named).describe('The names for `audience.partnerIDs`'),
  })
  .meta({ id: 'Shop' });
export type Shop = z.infer<typeof shop>;

export const shopWithSecret = shop
  .extend({ secret: z.string().describe('For the shop to verify tokens with. It is shown only now.') })
  .meta({ id: 'ShopWithSecret' });
export type ShopWithSecret = z.infer<typeof shopWithSecret>;

const name = line(100).min(1);
const url = z
  .url({ protocol: /^https$/ })
  .max(500)
  .describe('Where users are sent, with the parameter `token` added. It must use https.');

const changeable = z
  .strictObject({
    name,
    url,
    descriptions: byLanguage(line(300).min(1)),
    picture: uploadedImage.nullable(),
    active: z.boolean(),
    audience: audienceInput.describe('The partners that may enter. Default: all.'),
  })
  .partial();

export const shopPatch = ignoringReadOnly(changeable, shopWithSecret);
export type ShopPatch = z.infer<typeof changeable>;

export const newShop = changeable.extend({
  brand: brandQuery.shape.brand,
  code: z.string().regex(/^[a-z0-9-]{1,60}$/, 'A code has up to 60 lower-case letters, digits and hyphens.'),
  name,
  url,
});
export type NewShop = z.infer<typeof newShop>;

export const shopToken = z
  .object({
    token: z.string().describe("A JWT, signed with the shop's secret (HS256)"),
    url: z.string().describe("The shop's address with the token"),
    expiresAt: instant,
  })
  .meta({ id: 'ShopToken' });
export type ShopToken = z.infer<typeof shopToken>;
