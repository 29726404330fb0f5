import { attach } from '../features/attachments/attachments.ts';
import { addTransaction, convertCoins } from '../features/budgets/add-funds.ts';
import { grantSupportFund } from '../features/budgets/grants/support-fund.ts';
import type { Holder } from '../features/budgets/holder.ts';
import { aboutRequest } from '../features/budgets/requests/find-requests.ts';
import {
  approveRequest,
  dropRequest,
  requestFunds,
  settleRequest,
} from '../features/budgets/requests/manage-requests.ts';
import type { RequestForm } from '../features/budgets/requests/schemas.ts';
import type { RequestStatus } from '../features/budgets/tables.ts';
import { lockCoins, wholeCoins } from '../features/coins/spend-coins.ts';
import { acceptTerms } from '../features/programmes/terms.ts';
import { DAY_MS, later, utcDate } from '../platform/clock.ts';
import { Pdf } from '../platform/pdf/pdf.ts';
import { coinSpender, coinStaff } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

type Story = [title: string, activity: RequestForm['activity'], amount: number, end: RequestStatus];

const BERLIN: Record<number, Story> = {
  3: ['Lettering for two vans', 'BRANDING', 620, 'SETTLED'],
  5: ['Stand at the home builders’ fair', 'EVENT', 400, 'SETTLED'],
  7: ['Shirts for the company run', 'BRANDING', 250, 'REJECTED'],
  9: ['Flyers for the neighbourhood', 'PRINT', 380, 'APPROVED'],
};

const SYDNEY: Record<number, Story> = { 9: ['Spots on local radio', 'ADVERTISING', 1800, 'SETTLED'] };

const money = (amount: number, currency: string) => ({ amountMinor: Math.round(amount * 100), currency });

async function attachInvoice({ tx, files }: DemoWorld, id: number, title: string, at: Date): Promise<void> {
  const content = await Pdf.draw({ title, author: 'A fictional agency', language: 'en', createdAt: at }, (pdf) => {
    pdf.text(`Sample invoice: ${title}`, { x: 64, y: 64, width: 460, size: 16 });
  });
  await attach(tx, files, aboutRequest(id), { name: 'invoice.pdf', type: 'INVOICE', content, userId: null }, at);
}

/** Takes a request to its end within 40 days or, if that is its approval, within 3. */
async function tell(world: DemoWorld, holder: Holder, currency: string, story: Story, start: Date): Promise<number> {
  const { tx } = world;
  const [title, activity, amount, end] = story;
  const day = (number: number): Date => later(start, number * DAY_MS);
  const staff = { ...(await coinStaff(world)), brandIds: [holder.brandId] };
  const description = 'Your logo appears beside ours, as your brand guidelines ask.';
  const form = { title, activity, description, activityDate: utcDate(day(21)), amount: money(amount, currency) };
  const id = await requestFunds(tx, await coinSpender(world, holder.partnerId), holder, form, start);

  if (end === 'REJECTED')
    await dropRequest(
      tx,
      staff,
      id,
      { status: end, note: 'The budget is for activities that reach customers.' },
      day(3),
    );
  if (end === 'APPROVED' || end === 'SETTLED') await approveRequest(tx, staff, id, {}, day(3));
  if (end === 'SETTLED')
    await settleRequest(tx, staff, id, { amount: money(amount * 0.95, currency), note: 'As invoiced.' }, day(40));
  return id;
}

const grant = async (world: DemoWorld, holder: Holder, amount: number, reason: string, at: Date) =>
  addTransaction(world.tx, await coinStaff(world), holder, { amount: money(amount, 'EUR'), reason }, at);

/** Follows the projects of a period, since a ledger is written in the order of time. */
export async function seedBudgetPeriod(world: DemoWorld, period: number, start: Date): Promise<void> {
  const { tx, solar } = world;
  const at = later(start, 5 * DAY_MS);
  const berlin = { brandId: solar.id, partnerId: world.installer.partnerId };
  const sydney = { brandId: solar.id, partnerId: world.sydneyInstaller.partnerId };
  const [inBerlin, inSydney] = [BERLIN[period], SYDNEY[period]];

  if (period === 0) await grant(world, berlin, 1500, 'Welcome to the partner network', at);
  if (inBerlin) {
    const standing = await lockCoins(tx, solar.id, berlin.partnerId, at);
    const { programme } = standing;
    const user = await coinSpender(world, berlin.partnerId);
    await acceptTerms(tx, user, { programme, partnerId: berlin.partnerId, version: programme.termsVersion }, at);
    await convertCoins(tx, user, berlin, Math.floor(wholeCoins(standing) * 0.6), at);
    const id = await tell(world, berlin, 'EUR', inBerlin, at);
    if (inBerlin[3] === 'APPROVED') await attachInvoice(world, id, inBerlin[0], later(at, 50 * DAY_MS));
  }
  if (inSydney) {
    const opening = { amount: money(2000, 'AUD'), reason: 'Opening of the showroom' };
    await addTransaction(tx, await coinStaff(world), sydney, opening, at);
    await tell(world, sydney, 'AUD', inSydney, at);
  }
}

/** What is going on today, and a budget for the other brand's retailer. */
export async function seedBudgets(world: DemoWorld): Promise<void> {
  const { tx, home, solar, now } = world;
  const ago = (days: number): Date => later(now, -days * DAY_MS);
  const berlin = { brandId: solar.id, partnerId: world.installer.partnerId };
  await grant(world, berlin, 500, 'Online campaign', ago(3));
  await tell(world, berlin, 'EUR', ['Search ads for the coming season', 'ONLINE', 450, 'REQUESTED'], ago(2));
  await grantSupportFund(tx, (await lockCoins(tx, solar.id, world.sydneyInstaller.partnerId, now)).programme, now);

  const retailer = { brandId: home.id, partnerId: world.retailer.partnerId };
  await grant(world, retailer, 3000, 'Co-operative advertising', ago(200));
  await tell(world, retailer, 'EUR', ['Window display', 'BRANDING', 800, 'SETTLED'], ago(150));
  await tell(world, retailer, 'EUR', ['Demonstration evening', 'EVENT', 550, 'APPROVED'], ago(30));
  await tell(world, retailer, 'EUR', ['Insert in the local paper', 'ADVERTISING', 640, 'REQUESTED'], ago(4));
}
