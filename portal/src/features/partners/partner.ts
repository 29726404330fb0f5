import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import type { Tone } from '../../components/StatusBadge.tsx';
import { type AddressParts, NO_VALUE } from '../../lib/format.ts';
import { useLanguage } from '../../lib/texts.ts';

export type Partner = Schemas['Partner'];
export type Relation = Schemas['PartnerRelation'];
export type Options = { value: string; label: string }[];

export const CERTIFICATION_TONES: Record<Relation['certificationStatus'], Tone> = {
  NONE: 'neutral',
  VALID: 'success',
  EXPIRING: 'warning',
  EXPIRED: 'danger',
};

/** What the partner is to the brand that the user is working for. */
export function useRelation(partner: Partner): Relation | undefined {
  const { slug } = useBrand();
  return partner.relations.find(({ brand }) => brand === slug);
}

/** An imported dealer may have an address only at its store. */
export const seatOf = ({ address, firstStore }: Pick<Partner, 'address' | 'firstStore'>): AddressParts =>
  address.city || !firstStore ? address : { ...firstStore, country: address.country };

export function useTiers(): { options: Options; nameOf(code: string | null): string } {
  const tiers = useGet('/v1/utils/tiers', { query: { language: useLanguage() } }).data?.list ?? [];
  return {
    options: tiers.map(({ code, name }) => ({ value: code, label: name })),
    nameOf: (code) => tiers.find((tier) => tier.code === code)?.name ?? code ?? NO_VALUE,
  };
}

/** Sending only these keeps what someone else has changed in the meantime. */
export const changedValues = <Values extends object>(before: Values, after: Values): Partial<Values> =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof Values]),
    ),
  ) as Partial<Values>;
