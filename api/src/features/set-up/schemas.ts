import { z } from 'zod';

export const setUpStep = z
  .object({
    step: z.enum([
      'BRAND',
      'PUBLIC_URL',
      'MAIL',
      'LEGAL_LINKS',
      'STORES',
      'EMBED_CODE',
      'DEALER_ACCESS',
      'WARRANTY',
      'DISTRIBUTORS',
      'DELIVERIES',
      'PROGRAMME',
      'MEMBERS',
    ]),
    goal: z
      .enum(['LOCATOR', 'SOLAR'])
      .describe('`SOLAR` steps are listed once the catalog has a product with a wattage'),
    done: z.boolean(),
  })
  .meta({ id: 'SetUpStep' });
export type SetUpStep = z.infer<typeof setUpStep>;
