import { z } from 'zod';
import { slug } from '../../core/slugs.ts';
import { id, ignoringReadOnly, instant, line, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { waysToShowFields } from '../pages/ways-to-show.ts';
import { choices } from './choices.ts';

export const savedLocator = z
  .object({
    id,
    name: z.string(),
    slug: z.string(),
    brand: z.string(),
    partnerID: id.nullable(),
    partnerName: z.string().nullable(),
    ...choices.shape,
    products: z.array(named).describe('Those of `productIDs` that still exist'),
    ...waysToShowFields,
    updatedAt: instant,
  })
  .meta({ id: 'SavedLocator' });
export type SavedLocator = z.infer<typeof savedLocator>;

export const locatorsQuery = listQuery(['NAME', 'SLUG', 'UPDATED', 'ID'], 'NAME_ASC').extend({
  brand: line(100).optional().describe("Only this brand's"),
  partnerID: numeric(id).optional(),
});
export type LocatorsQuery = z.infer<typeof locatorsQuery>;

const selection = {
  ...choices.partial().shape,
  partnerID: id.nullish().describe("Only this partner's stores. For a partner's user it is always their company."),
};
const naming = { name: line(100).min(1).describe('Visitors do not see it'), slug };

const draft = z.strictObject({
  ...selection,
  brand: line(100).optional().describe("A brand's slug. Default: the caller's default brand. It cannot be changed."),
});
export type Draft = z.infer<typeof draft>;

export const locatorDraft = ignoringReadOnly(draft, savedLocator);

export const newLocator = ignoringReadOnly(draft.extend(naming), savedLocator);
export type NewLocator = z.infer<typeof newLocator>;

export const locatorPatch = ignoringReadOnly(z.strictObject({ ...selection, ...naming }).partial(), savedLocator);
export type LocatorPatch = z.infer<typeof locatorPatch>;

export const locatorPreview = z
  .object({ config: z.string().describe("Use it in place of a saved locator's slug"), expiresAt: instant })
  .meta({ id: 'LocatorPreview' });
export type LocatorPreview = z.infer<typeof locatorPreview>;
