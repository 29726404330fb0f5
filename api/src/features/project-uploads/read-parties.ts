import { readYesNo, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { fold } from '../../platform/text.ts';
import { findCountry } from '../store-import/read-country.ts';
import type { Field, Whose } from './columns.ts';
import type { Line } from './line.ts';

const ADDRESS_PARTS = ['Street', 'Nr', 'Line1', 'Line2', 'Zipcode', 'City', 'State'] as const;
const UNKNOWN_COUNTRY = new Unreadable('is not a country', 'unknown_country');

/** By the last step of a fault's path. */
const PART_OF_PATH: Record<string, string> = {
  firstname: 'FirstName',
  lastname: 'LastName',
  company: 'Company',
  email: 'Email',
  street: 'Street',
  nr: 'Nr',
  complement: 'Line1',
  zipcode: 'Zipcode',
  city: 'City',
  state: 'State',
  country: 'Country',
};

const hasAddress = (line: Line, whose: Whose): boolean => ADDRESS_PARTS.some((part) => line.text(`${whose}${part}`));

const readCountry = (line: Line, whose: Whose): string | undefined =>
  line.read(`${whose}Country`, (cell) => findCountry(cell) ?? UNKNOWN_COUNTRY);

function addressOf(line: Line, whose: Whose, country: string | undefined) {
  if (!hasAddress(line, whose)) return undefined;
  const [street, nr, line1, line2, zipcode, city, state] = ADDRESS_PARTS.map((part) => line.text(`${whose}${part}`));
  const complement = [line1, line2].filter(Boolean).join(', ') || undefined;
  return { street, nr, complement, zipcode, city, state, country };
}

const personOf = (line: Line, whose: Whose) => ({
  firstname: line.text(`${whose}FirstName`),
  lastname: line.text(`${whose}LastName`),
  email: line.text(`${whose}Email`),
});

/** A row's owner and site. Without an address of its own, the system stands at the owner's, unless the row says no. */
export function readParties(line: Line, homeCountry: string | undefined) {
  const [ownerCountry, systemCountry] = [readCountry(line, 'owner'), readCountry(line, 'system')];
  const ownerAddress = addressOf(line, 'owner', ownerCountry ?? systemCountry ?? homeCountry);
  const systemAddress = addressOf(line, 'system', systemCountry ?? ownerCountry ?? homeCountry);
  const isAtOwner = line.read('atOwnerAddress', readYesNo) ?? !systemAddress;
  const differs = (part: 'street' | 'nr' | 'city'): boolean =>
    Boolean(ownerAddress && systemAddress?.[part]) &&
    fold(systemAddress?.[part] ?? '') !== fold(ownerAddress?.[part] ?? '');
  if (isAtOwner && (['street', 'nr', 'city'] as const).some(differs)) line.note('two_addresses', 'atOwnerAddress');

  const address = (isAtOwner && ownerAddress) || systemAddress;
  const contact = personOf(line, 'system');
  return {
    consumer: { company: line.text('ownerCompany'), person: { ...personOf(line, 'owner'), address: ownerAddress } },
    installationSite: address && {
      address,
      company: line.text('systemCompany'),
      person: Object.values(contact).some(Boolean) ? contact : undefined,
    },
  };
}

/** The column behind a path into what `readParties` gave. */
export function partyField(path: PropertyKey[], { consumer, installationSite }: ReturnType<typeof readParties>) {
  const isOwners =
    path[0] === 'consumer' || (path[1] === 'address' && installationSite?.address === consumer.person.address);
  return `${isOwners ? 'owner' : 'system'}${PART_OF_PATH[String(path.at(-1))]}` as Field;
}
