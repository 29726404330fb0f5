import { addAgreement } from '../features/agreements/manage-agreements.ts';
import { addDraft, confirmVersion, publishDraft } from '../features/agreements/manage-versions.ts';
import type { NewAgreement } from '../features/agreements/schemas.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

const displayTerms = (devices: string): string => `1. The display
Kelmora lends the partner a display. The partner keeps it clean, lit and stocked with at least ${devices} devices that customers can try.

2. Visits
Kelmora may look at the display twice a year, during opening hours.

3. Ending
Either side may end this agreement with three months' notice. Kelmora then collects the display at its own cost.`;

const LOGO_TERMS = `1. The partner may use the brand's logo on its website, vehicles and printed matter.

2. The logo is used as supplied, without changes to its colours or proportions.

3. This permission ends with the partnership.`;

export async function seedAgreements(world: DemoWorld): Promise<void> {
  const { tx, home, solar, retailer, installer, now } = world;
  const admin = await actorOf(world, 'SYSADMIN', 'agreements.manage');
  const ago = (days: number): Date => later(now, -days * DAY_MS);

  async function publish(agreementId: number, daysAgo: number): Promise<number> {
    const drafts = tx.selectFrom('agreementVersions').select('id').where('publishedAt', 'is', null);
    const { id } = await drafts.where('agreementId', '=', agreementId).executeTakeFirstOrThrow();
    await publishDraft(tx, admin, id, ago(daysAgo));
    return id;
  }
  async function confirmed(brandId: number, role: string, form: NewAgreement): Promise<number> {
    const id = await addAgreement(tx, admin, brandId, form, ago(301));
    await confirmVersion(tx, await actorOf(world, role, 'agreements.confirm'), await publish(id, 300), ago(297));
    return id;
  }

  const ofRetailer = { partnerIDs: [retailer.partnerId] };
  const logo = { title: 'Use of the logo', text: LOGO_TERMS };
  await confirmed(home.id, 'RETAIL_ADMIN', { ...logo, audience: ofRetailer });
  await confirmed(solar.id, 'SOLARADMIN', {
    ...logo,
    audience: { partnerIDs: [installer.partnerId], tiers: ['RCSP_PLATINUM'] },
  });
  const display = await confirmed(home.id, 'RETAIL_ADMIN', {
    title: 'Display agreement',
    text: displayTerms('two'),
    audience: ofRetailer,
  });
  await addDraft(tx, admin, display, displayTerms('three'), ago(4));
  await publish(display, 3);
}
