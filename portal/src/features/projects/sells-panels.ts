import { currentBrand, type Session } from '../../app/session.ts';

/** The `when` of solar menu entries and cards: a brand without panels in its catalog has no use for them. */
export const sellsPanels = (session: Session): boolean => currentBrand(session)?.hasPanels ?? false;
