import { composeIBAN } from 'ibantools';
import { attach } from '../features/attachments/attachments.ts';
import { saveBanks } from '../features/bank-accounts/directory/import-banks.ts';
import { accountInReach } from '../features/bank-accounts/find-accounts.ts';
import { drawLetter } from '../features/bank-accounts/letter.ts';
import { decideAccount, submitLetter } from '../features/bank-accounts/move-account.ts';
import { saveAccount } from '../features/bank-accounts/save-account.ts';
import { type AccountStatus, aboutAccount } from '../features/bank-accounts/tables.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** No German bank code starts with 9. */
const BANKS = ['Spreeufer Bank', 'Hansetor Sparbank', 'Isarbogen Handelsbank'].map((name, index) => ({
  country: 'DE',
  bankCode: `999${index + 1}0000`,
  bic: `DEMODEB${index + 2}XXX`,
  name,
}));

/** The first is the demo's own retailer. */
const STORIES: { status: AccountStatus; daysAgo: number }[] = [
  { status: 'VERIFIED', daysAgo: 120 },
  { status: 'VERIFIED', daysAgo: 70 },
  { status: 'REJECTED', daysAgo: 9 },
  { status: 'SUBMITTED', daysAgo: 4 },
  { status: 'SUBMITTED', daysAgo: 2 },
  { status: 'AWAITING_LETTER', daysAgo: 1 },
];

export const demoIban = (number: number): string =>
  composeIBAN({
    countryCode: 'DE',
    bban: `${BANKS[number % BANKS.length]?.bankCode}${1_000_000_000 + number * 7919}`,
  }) as string;

export async function seedBankAccounts(world: DemoWorld): Promise<void> {
  const { tx, config, files, home, retailer, now } = world;
  await saveBanks(tx, BANKS, now);
  const accountant = await actorOf(world, 'RETAIL_ACCOUNTING', 'bankAccounts.write');
  const staff = await actorOf(world, 'RMANUFCT', 'bankAccounts.write');
  const reviewer = await actorOf(world, 'BACKOFFICEREV', 'reviews.write');
  const partners = await tx
    .selectFrom('partners')
    .innerJoin('partnerBrands', 'partnerId', 'partners.id')
    .select(['id', 'name'])
    .where((partner) => partner.and({ brandId: home.id, country: 'DE', approval: 'APPROVED' }))
    .orderBy((partner) => partner('id', '=', retailer.partnerId), 'desc')
    .orderBy('id')
    .limit(STORIES.length)
    .execute();

  for (const [index, partner] of partners.entries()) {
    const { status, daysAgo } = STORIES[index] as (typeof STORIES)[number];
    const day = (offset: number): Date => later(now, (offset - daysAgo) * DAY_MS);
    const author = index === 0 ? accountant : staff;
    const form = { partnerID: partner.id, owner: partner.name, iban: demoIban(partner.id), applyToBranches: false };
    const id = (await saveAccount(tx, config, author, home.slug, form, day(0))) as number;
    if (status === 'AWAITING_LETTER') continue;

    const { filename, content } = await drawLetter(tx, await accountInReach(tx, author, id), 'en');
    await attach(tx, files, aboutAccount(id), { name: filename, type: 'IBV0', content, userId: author.userId }, day(1));
    await submitLetter(tx, author, id, day(1));
    if (status !== 'VERIFIED' && status !== 'REJECTED') continue;
    const reason = status === 'REJECTED' ? 'The letter is not signed. Please upload it again.' : undefined;
    await decideAccount(tx, config, reviewer, id, { status, reason, manual: false }, day(2));
  }
}
