import type { Body, Schemas } from '../../api/types.ts';
import { orNull } from '../../components/form/use-api-form.ts';

export type SavedLocator = Schemas['SavedLocator'];

/** What the builder's inputs hold. An empty one leaves the choice to the brand's settings. */
export type Draft = Pick<
  SavedLocator,
  | 'name'
  | 'slug'
  | 'brand'
  | 'partnerID'
  | 'countries'
  | 'categories'
  | 'services'
  | 'tiers'
  | 'productIDs'
  | 'demoReady'
> &
  Pick<SavedLocator, 'variant' | 'units' | 'language'> & {
    radius: number | string;
    primaryColor: string;
    secondaryColor: string;
  };

export const blankDraft = (brand: string, partnerID: number | null): Draft => ({
  name: '',
  slug: '',
  brand,
  partnerID,
  countries: [],
  categories: [],
  services: [],
  tiers: [],
  productIDs: [],
  demoReady: false,
  variant: null,
  units: null,
  language: null,
  radius: '',
  primaryColor: '',
  secondaryColor: '',
});

export const draftOf = (locator: SavedLocator): Draft => ({
  ...locator,
  radius: locator.radius ?? '',
  primaryColor: locator.primaryColor ?? '',
  secondaryColor: locator.secondaryColor ?? '',
});

export const bodyOf = (draft: Draft): Body<'post', '/v1/locators'> => ({
  ...draft,
  radius: draft.radius === '' ? null : Number(draft.radius),
  primaryColor: orNull(draft.primaryColor),
  secondaryColor: orNull(draft.secondaryColor),
});
