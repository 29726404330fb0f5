import { sql } from 'kysely';
import { certificationEnd } from '../features/partners/certification.ts';
import { type Relation, saveRelation, updatePartner, updateRelations } from '../features/partners/write-partners.ts';
import { addToDate, DAY_MS, later, utcDate } from '../platform/clock.ts';
import type { DemoWorld } from './seed-accounts.ts';

const CHANNELS = [
  { name: 'Retail', description: 'Dealers with a shop or showroom', share: 0.6 },
  { name: 'Online', description: 'Dealers with a web shop', share: 0.25 },
  { name: 'Wholesale', description: 'Dealers who supply other dealers', share: 0.05 },
];

/** Each dealer has its seat at its store. */
async function giveAddresses({ tx }: DemoWorld): Promise<void> {
  await sql`
    update partners set (street, nr, zipcode, city, state, lat, lng, phone, email, homepage) =
      (stores.street, stores.nr, stores.zipcode, stores.city, stores.state, stores.lat, stores.lng, stores.phone, stores.email, stores.homepage)
    from stores where stores.partner_id = partners.id`.execute(tx);
}

function certifiedAgo({ now }: DemoWorld, tier: string | null, days: number): Relation {
  const certifiedOn = addToDate(utcDate(now), { days: -days });
  return { certifiedOn, certifiedUntil: certificationEnd(tier, certifiedOn) };
}

async function seedRelations(world: DemoWorld, brandId: number): Promise<void> {
  const { tx, dice, now } = world;
  const partners = await tx
    .selectFrom('partnerBrands')
    .select(['partnerId', 'tier'])
    .where('brandId', '=', brandId)
    .orderBy('partnerId')
    .execute();
  const relations = partners.map(({ partnerId, tier }) => {
    const days = dice.between(10, 725);
    const asks = tier && days > 690 && dice.chance(0.2);
    return {
      partnerId,
      partnerNumber: String(100_000 + partnerId),
      contractEnd: dice.chance(0.6) ? addToDate(utcDate(now), { days: dice.between(30, 1500) }) : null,
      recertificationRequestedAt: asks ? later(now, -dice.between(0, 9) * DAY_MS) : null,
      ...(tier && certifiedAgo(world, tier, days)),
    };
  });
  await updateRelations(tx, brandId, relations);

  const partnerIds = partners.map(({ partnerId }) => partnerId);
  for (const { share, ...channel } of CHANNELS) {
    const { id } = await tx
      .insertInto('channels')
      .values({ ...channel, brandId })
      .returning('id')
      .executeTakeFirstOrThrow();
    await sql`insert into channel_partners select ${id}::int, unnest(${dice.some(partnerIds, share)}::int[])`.execute(
      tx,
    );
  }
}

export async function seedPartners(world: DemoWorld): Promise<void> {
  const { tx, home, solar, retailer, installer, now } = world;
  await giveAddresses(world);
  for (const { id } of [home, solar]) await seedRelations(world, id);

  const details = {
    legalForm: 'GmbH',
    managementBody: 'Erika Mustermann',
    crcity: 'Berlin',
    contact: { salutation: 'MS', firstname: 'Erika', lastname: 'Mustermann', email: 'contact@demo.example' },
    termsAcceptedAt: now,
  } as const;
  // The installer's certification is about to end, so that there is something to recertify.
  const companies = [
    { ...retailer, brand: home, tier: 'RCSP_PREMIER', days: 200 },
    { ...installer, brand: solar, tier: 'RCSP_GOLD', days: 705 },
  ];
  for (const { partnerId, brand, tier, days } of companies) {
    await updatePartner(tx, partnerId, details, now);
    await saveRelation(tx, partnerId, brand.id, {
      tier,
      ...certifiedAgo(world, tier, days),
      recertificationRequestedAt: null,
    });
  }
}
