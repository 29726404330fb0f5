import { z } from 'zod';
import { slug } from '../../core/slugs.ts';
import { email, id, ignoringReadOnly, line } from '../../http/fields.ts';
import { waysToShowFields } from '../pages/ways-to-show.ts';

export const brand = z
  .object({
    id,
    slug: z.string(),
    name: z.string(),
    isDefault: z.boolean().describe('The brand of the page `/`, and of requests that name none'),
    ...waysToShowFields,
  })
  .meta({ id: 'Brand' });
export type BrandResource = z.infer<typeof brand>;

export const newBrand = z.strictObject({ name: line(100).min(1), slug });
export type NewBrand = z.infer<typeof newBrand>;

export const brandPatch = ignoringReadOnly(
  newBrand.extend({ isDefault: z.boolean().describe('Changing it needs `installation.manage`') }).partial(),
  brand,
);
export type BrandPatch = z.infer<typeof brandPatch>;

export const testMailRequest = z.strictObject({ to: email.optional().describe("Default: the caller's address") });

export const testMail = z
  .object({
    outcome: z
      .enum(['ACCEPTED', 'REFUSED', 'UNREACHABLE', 'DEMO_MAILBOX'])
      .describe('`DEMO_MAILBOX`: a demo without a mail server shows it at `/-/mailbox`'),
    from: z.string(),
    to: z.string(),
    answer: z.string().nullable().describe('What the mail server said, or why it could not be reached'),
  })
  .meta({ id: 'TestMail' });
export type TestMail = z.infer<typeof testMail>;
