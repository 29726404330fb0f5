import { randomBytes } from 'node:crypto';
import type { Config } from '../config.ts';
import type { Brand } from '../core/brands.ts';
import { termsKey } from '../features/accounts/describe-session.ts';
import { hashPassword } from '../features/accounts/passwords.ts';
import { createPartners, saveRelation } from '../features/partners/write-partners.ts';
import { createUser } from '../features/users/write-users.ts';
import { addToDate, utcDate } from '../platform/clock.ts';
import type { Seeding } from './seed-catalog.ts';

export interface DemoAccount {
  role: string;
  username: string;
  password: string;
}

interface Company {
  partnerId: number;
  storeId: number;
}

/** What there is once the brands, dealers and accounts are made. All listings are refreshed at the very end. */
export interface DemoWorld extends Omit<Seeding, 'brandId'> {
  config: Config;
  home: Brand;
  solar: Brand;
  /** The companies whose users can sign in. Both are in Berlin. */
  retailer: Company;
  installer: Company;
  /** An installer in the other loyalty programme. */
  sydneyInstaller: Company;
  /** The company of the distributor's user. */
  wholesalerId: number;
  /** The first of each role. */
  userIds: Record<string, number>;
}

type Start = Omit<DemoWorld, 'retailer' | 'installer' | 'sydneyInstaller' | 'wholesalerId' | 'userIds'>;

/** A dealer that has an e-mail address and a device to show. */
function companyOf({ tx }: Start, brand: Brand, city = 'Berlin'): Promise<Company> {
  return tx
    .selectFrom('stores')
    .innerJoin('storeBrands', 'storeBrands.storeId', 'stores.id')
    .innerJoin('demoDevices', 'demoDevices.storeId', 'stores.id')
    .select(['partnerId', 'stores.id as storeId'])
    .where('brandId', '=', brand.id)
    .where('city', '=', city)
    .where('email', 'is not', null)
    .orderBy('stores.id')
    .executeTakeFirstOrThrow();
}

/** Gives the account manager the partners in Berlin and Hamburg. */
async function assignPartners({ tx }: Start, accountManagerId: number): Promise<void> {
  const relations = await tx
    .selectFrom('partnerBrands')
    .innerJoin('stores', 'stores.partnerId', 'partnerBrands.partnerId')
    .select(['stores.partnerId', 'brandId'])
    .where('city', 'in', ['Berlin', 'Hamburg'])
    .execute();
  for (const { partnerId, brandId } of relations) await saveRelation(tx, partnerId, brandId, { accountManagerId });
}

export async function seedAccounts(start: Start): Promise<{ world: DemoWorld; accounts: DemoAccount[] }> {
  const { tx, home, solar, now } = start;
  const [retailer, installer] = [await companyOf(start, home), await companyOf(start, solar)];
  const sydneyInstaller = await companyOf(start, solar, 'Sydney');
  const certification = {
    tier: 'RCSP_GOLD',
    certifiedOn: addToDate(utcDate(now), { months: -10 }),
    certifiedUntil: addToDate(utcDate(now), { months: 14 }),
  };
  await saveRelation(tx, sydneyInstaller.partnerId, solar.id, certification);
  const wholesaler = { name: 'Nordlicht Solar Wholesale', country: 'DE', approval: 'APPROVED', relation: {} } as const;
  const [{ id: wholesalerId }] = (await createPartners(tx, solar.id, [wholesaler], now)) as [
    typeof wholesaler & { id: number },
  ];

  const bothBrands = { brandIds: [home.id, solar.id] };
  const [ofRetailer, ofInstaller] = [{ partnerId: retailer.partnerId }, { partnerId: installer.partnerId }];
  const people: [string, string, object][] = [
    ['SYSADMIN', 'System Admin', {}],
    ['RMANUFCT', 'Kelmora Admin', { brandIds: [home.id] }],
    ['SOLARMANUFCT', 'Solvane Admin', { brandIds: [solar.id] }],
    ['BACKOFFICEREV', 'Reviewer', bothBrands],
    ['COMGROUP', 'Marketing', bothBrands],
    ['KAM', 'Account Manager', bothBrands],
    ['RETAIL_ADMIN', 'Retailer', ofRetailer],
    ['RETAIL_SALE', 'Seller', ofRetailer],
    ['RETAIL_ACCOUNTING', 'Accountant', ofRetailer],
    ['RETAIL_BUYING', 'Buyer', ofRetailer],
    ['RETAIL_LOGISTICS', 'Logistics', ofRetailer],
    ['SOLARADMIN', 'Installer Admin', ofInstaller],
    ['SOLARUSER', 'Installer', ofInstaller],
    ['SOLARADMIN', 'Installer Sydney', { partnerId: sydneyInstaller.partnerId }],
    ['SOLARDIST', 'Distributor', { partnerId: wholesalerId }],
    ['CUSTOMER', 'Customer', {}],
  ];

  const userIds: Record<string, number> = {};
  const accounts: DemoAccount[] = [];
  for (const [role, lastname, belonging] of people) {
    const email = `${lastname.toLowerCase().replace(' ', '.')}@demo.example`;
    const password = `Demo-7${randomBytes(6).toString('hex')}`;
    const signIn = { email, emailVerifiedAt: now, passwordHash: await hashPassword(password) };
    const terms = { acceptedTerms: [home, solar].map(({ id }) => termsKey(id, 1)), termsAcceptedAt: now };
    const person = { firstname: 'Demo', lastname, language: 'en', roles: [role] };
    const { id } = await createUser(tx, { ...person, ...signIn, ...terms, ...belonging }, now);
    if (role === 'KAM') await assignPartners(start, id);
    userIds[role] ??= id;
    accounts.push({ role, username: email, password });
  }
  return { world: { ...start, retailer, installer, sydneyInstaller, wholesalerId, userIds }, accounts };
}
