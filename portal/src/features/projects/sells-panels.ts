import { chosenBrand, type Session } from '../../app/session.ts';

/** The `when` of solar menu entries and cards: a brand without panels in its catalog has no use for them. */
export function sellsPanels({ brands }: Session): boolean {
  const brand = brands.find(({ slug }) => slug === chosenBrand.get()) ?? brands[0];
  return brand?.hasPanels ?? false;
}
