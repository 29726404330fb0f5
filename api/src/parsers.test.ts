// Whatever a cell or a field holds, its parser gives a value that can be stored, or says that it cannot read it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isCountry } from './core/countries.ts';
import { LANGUAGES } from './core/languages.ts';
import { translatorOf } from './core/texts.ts';
import { ibanField } from './features/bank-accounts/iban.ts';
import { rowReader } from './features/budgets/grants/read-rows.ts';
import { READERS } from './features/catalog/import/read-cells.ts';
import { Refused } from './features/catalog/import/remarks.ts';
import { coinReader } from './features/coins/opening-balances/read-coins.ts';
import { renderMarkdown } from './features/content/markdown.ts';
import { normalizePostcode } from './features/geocoding/postcode-format.ts';
import { readQuery } from './features/geocoding/read-query.ts';
import { findState } from './features/geocoding/states.ts';
import { readDailyHours, readHours } from './features/opening-hours/read-hours.ts';
import { closedDate, openingTime } from './features/opening-hours/schemas.ts';
import { writeHours } from './features/opening-hours/write-hours.ts';
import { readVatNumber } from './features/partners/vat-numbers.ts';
import { fieldOf } from './features/project-uploads/columns.ts';
import { readCount, readInstallationType, readSerials } from './features/project-uploads/read-cells.ts';
import { countryInLine, splitAddress } from './features/store-import/read-address.ts';
import { readEmail, readHomepage, readImage, readPhone } from './features/store-import/read-contact.ts';
import { readPoint, splitCoordinates } from './features/store-import/read-coordinates.ts';
import { findCountry } from './features/store-import/read-country.ts';
import { flawOf } from './features/translations/placeholders.ts';
import { inOneLine } from './features/translations/schemas.ts';
import { withoutPersonalData } from './platform/log.ts';
import { readIdentifier, readList, readYesNo, Unreadable, writeList } from './platform/spreadsheets/cells.ts';
import { headerKey } from './platform/spreadsheets/columns.ts';
import { dateReader } from './platform/spreadsheets/dates.ts';
import { guardText, unguardText } from './platform/spreadsheets/formula-guard.ts';
import { cleanCell } from './platform/spreadsheets/table.ts';
import { longTextsLike, runs, textLike } from './testing/any-input.ts';

const COUNTRIES = ['DE', 'US', 'GB', 'JP', 'NL', 'AU', 'CA', 'CH', 'FR', 'GR', 'AQ'];
const ADDRESSES = [
  'Hauptstr. 5a, D-10115 Berlin, Germany',
  '12 Main St, Portland, OR 97201-1234, USA',
  '〒100-0001 東京都千代田区千代田1-1',
  'Dam 1 1012 JS Amsterdam',
];
const HOURS = ['Mo-Fr 08:00-12:00,14:00-26:00; Sa 9am - 5pm; PH off', '2030 Dec 24-Jan 02 off; 24/7', '月曜 9時-18時'];

const isUnread = (result) => result instanceof Unreadable || result instanceof Refused;
const isText = (result) => typeof result === 'string';
const isCount = (result) => Number.isSafeInteger(result) && result >= 0;
const areHours = ({ hours }) =>
  hours.times.every((time) => openingTime.safeParse(time).success) &&
  hours.closedDates.every((date) => closedDate.safeParse(date).success);
const readDate = dateReader(['31/12/2030'], { epoch1904: false, languages: LANGUAGES });

function readAmount(cell) {
  const table = { header: { number: 1, cells: ['id', 'amount'] }, rows: [{ number: 2, cells: ['1', cell] }] };
  return rowReader(table, { partnerID: 0, amount: 1 }).readRows([{ id: 1, name: 'A', erpnumber: null }], 'EUR');
}

/** Samples of what each reads, and what must hold for a result. `longest` is the most that its callers pass on. */
const PARSERS = {
  dates: {
    samples: ['2030-12-31T10:00:00.5+01:00', '31.12.30', '3 March 2030', '2030年1月2日', '45000.5', '20301231'],
    read: readDate,
    holds: (date) => date >= '1900' && new Date(date).toISOString().startsWith(date),
  },
  identifiers: { samples: ['6.93217E+12', 'A 1'], read: readIdentifier, holds: isText },
  'yes or no': { samples: ['Ja', 'はい', '0'], read: readYesNo, holds: (flag) => typeof flag === 'boolean' },
  lists: { samples: ['a; b, c|n/a'], read: readList, holds: (items) => items.every(Boolean) },
  headers: {
    samples: ['Size (kWp) [x]', 'Serial 12', 'Street (system)'],
    read: (text) => [headerKey(text), fieldOf(text) ?? ''],
    holds: (keys) => keys.every(isText),
  },
  'opening hours': { samples: HOURS, longest: 2000, read: readHours, holds: areHours },
  'hours of one day': {
    samples: ['8:30 to 12.00 and 2pm-midnight', 'closed'],
    longest: 2000,
    read: (text) => readDailyHours([{ day: 1, label: 'Monday', text }]),
    holds: areHours,
  },
  'one-line addresses': {
    samples: ADDRESSES,
    longest: 500,
    read: (text, country) => [splitAddress(country, text, true), splitAddress(country, text, false)],
    holds: (readings) => readings.flatMap(Object.values).every((part) => part === undefined || isText(part)),
  },
  'searches for a place': {
    samples: ADDRESSES,
    longest: 500,
    read: (text, country) => readQuery({ country, city: text, zipcode: text.slice(0, 12) }),
    holds: (query) => Object.values(query).every((part) => part === undefined || isText(part)),
  },
  countries: {
    samples: ['U.S.A.', 'Street 1, Trinidad & Tobago'],
    read: (text, country) => findCountry(text) ?? countryInLine(text, country) ?? country,
    holds: isCountry,
  },
  states: {
    samples: ['US-OR', 'State of Bavaria'],
    read: (text, country) => findState(country, text) ?? '',
    holds: isText,
  },
  postcodes: {
    samples: ['D-1067', 'sw1a 1aa', '〒100ー0001', '501-1234'],
    read: (text, country) => normalizePostcode(country, text),
    holds: (code) => code === code.trim(),
  },
  coordinates: {
    samples: ['(52.52, -13.405)', `52°31'12"N 13°24′18″E`, '5,2E1; 13,4'],
    read: (text) => readPoint(...splitCoordinates(text)),
    holds: ({ lat, lng }) => Math.abs(lat) <= 180 && Math.abs(lng) <= 180,
  },
  phones: { samples: ['Tel.: +49 (30) 123456-7'], read: readPhone, holds: (phone) => phone.length <= 100 },
  'e-mail addresses': {
    samples: ['mailto:a.b@example.com'],
    read: readEmail,
    holds: (email) => /^\S+@\S+$/.test(email),
  },
  homepages: {
    samples: ['www.example.com/a?b#c'],
    read: readHomepage,
    holds: (url) => /^https?:$/.test(new URL(url).protocol),
  },
  pictures: { samples: ['/-/files/a.webp', 'https://example.com/a.png'], read: readImage, holds: isText },
  'lists of serials': {
    samples: ['SV1, SV2 / 6,93217E+12|n/a'],
    read: readSerials,
    holds: (serials) => serials.every((serial) => /^\S+$/.test(serial)),
  },
  counts: { samples: ['1.200', '12,00'], read: readCount, holds: isCount },
  'types of installation': { samples: ['1.0', 'Gewerbe'], read: readInstallationType, holds: isText },
  watts: { samples: ['1.200,0 Wp', '0,405 kW'], read: (text) => READERS.watts(text, ''), holds: isCount },
  EANs: { samples: ['4 006381 333931.00'], read: READERS.ean, holds: (ean) => /^\d{8,14}$/.test(ean) },
  coins: {
    samples: ['+1,234.5', "1'234,500"],
    read: (text) => coinReader([text])(text),
    holds: (coins) => isCount(coins) || ['invalid_coins', 'coins_ambiguous'].includes(coins),
  },
  amounts: {
    samples: ['€ 1.234,50', '12.5 EUR'],
    read: readAmount,
    holds: ({ shares, rejected }) => rejected.length === 1 || isCount(shares[0].amount.amountMinor),
  },
  'VAT numbers': {
    samples: ['DE 136.695.976', 'CHE-100.155.212 MWST', 'ABN 51 824 753 556', 'NL004495445B01', 'FR 40 303 265 045'],
    longest: 100,
    read: (text, country) => readVatNumber(country, text),
    holds: ({ number, fault }) => isText(number ?? fault),
  },
  IBANs: {
    samples: ['IBAN: DE89 3704 0044 0532 0130 00'],
    read: (text) => ibanField.safeParse(text),
    holds: ({ success, data }) => !success || /^[A-Z\d]{15,34}$/.test(data),
  },
  translations: {
    samples: ['Hello {name},\n you have {count}'],
    read(text) {
      const flaw = flawOf(inOneLine(text), { resourcekey: 'a', placeholders: ['{name}', '{count}'] });
      return flaw ?? translatorOf({ a: inOneLine(text) })('a', { name: 'A', count: 1 });
    },
    holds: (text) => !/[{}\n]/.test(text),
  },
  Markdown: {
    samples: ['# A\n> *b* [c](javascript:d "e") ![f](//g) <script>`h`</script>\n- i|j www.example.com'],
    longest: 50_000,
    read: renderMarkdown,
    holds: (html) => !/<script|<h1|(href|src)="javascript:/i.test(html),
  },
  'errors for the log': {
    samples: ['to a@example.com: "DE89 3704 0044 0532 0130 00"'],
    read: withoutPersonalData,
    holds: (text) => !/\w@\w/.test(text),
  },
};

describe.each(Object.entries(PARSERS))('%s', (_, { samples, read, holds, longest = 200_000 }) => {
  function check(text, country) {
    const result = read(cleanCell(text), country);
    expect(isUnread(result) || holds(result), JSON.stringify(result)?.slice(0, 300)).toBe(true);
  }

  test('any text is read or refused', () => {
    fc.assert(fc.property(textLike(samples), fc.constantFrom(...COUNTRIES), check), runs(100));
  });

  test('so is a very long one', () => {
    for (const text of longTextsLike(samples, longest)) check(text, 'DE');
  });
});

describe('what was written reads back the same', () => {
  const roundTrip = (values, check) => fc.assert(fc.property(values, check), runs(100));

  test('a list', () => {
    roundTrip(textLike(['a; b, c|d、e']).map(readList), (items) => {
      expect(readList(writeList(items))).toEqual(items);
    });
  });

  test('a text that looks like a formula', () => {
    roundTrip(textLike(['="001"', "'001", "'' -1", '@a']), (text) => {
      expect(unguardText(guardText(text))).toBe(text);
    });
  });

  test('the times and closed dates of any opening hours', () => {
    roundTrip(textLike(HOURS), (text) => {
      const hours = { ...readHours(text).hours, note: null };
      expect(readHours(writeHours(hours)).hours).toEqual(hours);
    });
  });

  test('a date, in each way of writing it', () => {
    roundTrip(fc.date({ min: new Date('1930'), max: new Date('2150'), noInvalidDate: true }), (instant) => {
      const date = instant.toISOString().slice(0, 10);
      const inWords = LANGUAGES.map((language) =>
        instant.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }),
      );
      const dayCount = String(Date.parse(date) / 86_400_000 + 25_569);
      const forms = [instant.toISOString(), date.split('-').reverse().join('/'), dayCount, ...inWords];
      expect(forms.map(readDate)).toEqual(forms.map(() => date));
    });
  });

  test('a number of coins, with either decimal mark', () => {
    roundTrip(fc.tuple(fc.nat(999_999_999), fc.constantFrom('en', 'de', 'fr', 'de-CH')), ([thousandths, locale]) => {
      const column = [thousandths / 1000, 0.5].map((coins) => coins.toLocaleString(locale));
      expect(coinReader(column)(column[0])).toBe(thousandths);
    });
  });
});
