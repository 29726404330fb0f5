import type { Schemas } from '../../api/types.ts';
import { useFormat } from '../../lib/format.ts';

export type Orgunit = Schemas['Orgunit'];

export const pageOf = ({ kind, orgunitID }: Orgunit): string =>
  `/${kind === 'STORE' ? 'store' : 'partner'}/${orgunitID}`;

/** Gives a store's or partner's values by the keys of their labels, in reading order. */
export function useValues(): (orgunit: Orgunit) => Record<string, string | null> {
  const format = useFormat();
  return ({ displayname, address, phone, email, homepage, partner }) => ({
    name: displayname,
    legalName: partner.company,
    address: `${format.address(address)}, ${format.country(address.country)}`,
    phone,
    email,
    homepage,
    salestaxid: partner.salestaxid,
  });
}
