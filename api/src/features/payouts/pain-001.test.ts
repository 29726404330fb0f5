import { expect, test } from 'vitest';
import { writePain001 } from './pain-001.ts';
import { sepaText } from './sepa-text.ts';

const payer = { name: 'Müller & Söhne <GmbH>', iban: 'DE02120300000000202051', bic: null };

function fileOf(transfers, currency = 'EUR') {
  const usual = { ...payer, iban: 'DE89370400440532013000', bic: 'COBADEFF', amountMinor: 1, remittance: 'Cashback' };
  return writePain001({
    messageId: 'BATCH-2147483647-20260504093000',
    createdAt: new Date('2026-05-04T09:30:00.123Z'),
    executionDate: '2026-05-05',
    currency,
    payer,
    transfers: transfers.map((transfer, index) => ({ ...usual, reference: `PAYOUT-${index}`, ...transfer })),
  });
}

const values = (xml, tag) => [...xml.matchAll(new RegExp(`<${tag}(?: [^>]*)?>([^<]*)<`, 'g'))].map((match) => match[1]);

test.each([
  ['Müller & Söhne <GmbH>', 'Mueller + Soehne (GmbH)'],
  ['Łukasz Żółć', 'Lukasz Zolc'],
  ['O\u0308zgür D’Aßmann', "Oezguer D'Assmann"],
  ['  a\n\tb 😀 ]]> ', 'a b )))'],
  ['山田', 'NOTPROVIDED'],
])('%j is written as %j', (name, written) => {
  expect(sepaText(name, 70)).toBe(written);
});

test('sums and counts are exact, for the file and for each of its blocks', () => {
  const cents = Array.from({ length: 1000 }, (_, index) => ({ amountMinor: index + 1 }));
  const xml = fileOf([{ amountMinor: 1005, iban: 'TR330006100519786457841326' }, ...cents]);
  expect(values(xml, 'NbOfTxs')).toEqual(['1001', '1000', '1']);
  expect(values(xml, 'CtrlSum')).toEqual(['5015.05', '5005.00', '10.05']);
  expect(values(xml, 'ChrgBr')).toEqual(['SLEV', 'SHAR']);
  expect(values(xml, 'InstdAmt').reduce((sum, amount) => sum + Number(amount.replace('.', '')), 0)).toBe(501_505);
});

test('another currency keeps its own decimals and is no SEPA transfer', () => {
  const xml = fileOf([{ amountMinor: 5000 }], 'JPY');
  expect(xml).toContain('<InstdAmt Ccy="JPY">5000</InstdAmt>');
  expect(xml).not.toContain('SEPA');
});

test('whatever the characters, every text is in the SEPA set and within its length', () => {
  const texts = Array.from({ length: 200 }, (_, block) =>
    String.fromCodePoint(...Array.from({ length: 64 }, (_, at) => block * 64 + at)),
  );
  const xml = fileOf([...texts, 'ü'.repeat(140)].map((text) => ({ name: text, remittance: text })));
  expect(xml.replace(/<[^<>]+>|\n/g, '')).toMatch(/^[A-Za-z0-9/?:().,'+ -]+$/);
  const longest = (tag) => Math.max(...values(xml, tag).map((text) => text.length));
  expect([longest('Nm'), longest('Ustrd')]).toEqual([70, 140]);
  expect(Math.max(...['MsgId', 'PmtInfId', 'EndToEndId'].map(longest))).toBeLessThanOrEqual(35);
  expect(values(xml, 'Nm')).not.toContain('');
});
