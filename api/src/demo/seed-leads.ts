import type { Insertable } from 'kysely';
import { HOUR_MS, later, MINUTE_MS } from '../platform/clock.ts';
import type { Tables } from '../platform/database/tables.ts';
import { FIRST_NAMES, LAST_NAMES } from './names.ts';
import type { DemoWorld } from './seed-accounts.ts';

type Lead = Insertable<Tables['leads']>;

const HOME_MESSAGES = [
  'Do you have the {product} in stock? I could come by on Saturday morning.',
  'I would like to try the {product} before I buy it. Do I need an appointment?',
  'Can you deliver the {product} this week? It is meant as a present.',
  'We need five of the {product} for our office. Could you send us a quote?',
];
const SOLAR_MESSAGES = [
  'Our roof faces south and has about 45 m². Could you send a quote with the {product}?',
  'We are building next spring and are interested in the {product}. When could you visit the site?',
  'Would the {product} suit the system that we had installed in 2019? Please call me in the afternoon.',
  'How long is the wait for an installation with the {product} at the moment?',
];
const REPLY = 'Thank you for your message. We would be glad to help: when is a good time to call you?';
const NOTES = ['Called back, and agreed on Thursday.', 'Is comparing two offers.', 'Wants to decide next month.'];

interface Audience {
  brandId: number;
  messages: string[];
  storeId: number;
  /** The users of that store's company who answer leads. */
  userIds: number[];
}

function inventLead(
  { dice, now }: DemoWorld,
  hoursOld: number,
  isAnswered: boolean,
): Omit<Lead, 'brandId' | 'storeId' | 'message'> {
  const [firstname, lastname] = [dice.pick(FIRST_NAMES), dice.pick(LAST_NAMES)];
  const createdAt = later(now, -hoursOld * HOUR_MS - dice.between(5, 55) * MINUTE_MS);
  const waitedHours = 0.08 + dice.next() ** 3 * Math.min(hoursOld, 40);
  return {
    salutation: 'EMPTY',
    firstname,
    lastname,
    email: `${firstname}.${lastname}@visitor.example`.toLowerCase(),
    phone: dice.chance(0.7) ? `+49 30 23125${dice.between(100, 999)}` : null,
    language: 'en',
    privacyAcceptedAt: createdAt,
    createdAt,
    status: isAnswered ? dice.pick(['CONTACTED', 'CONTACTED', 'WON', 'WON', 'LOST'] as const) : 'NEW',
    respondedAt: isAnswered ? later(createdAt, waitedHours * HOUR_MS) : null,
  };
}

async function seedBrandLeads(world: DemoWorld, { brandId, messages, storeId, userIds }: Audience): Promise<void> {
  const { tx, dice } = world;
  const products = await tx.selectFrom('products').selectAll().where('brandId', '=', brandId).orderBy('id').execute();
  const stores = await tx
    .selectFrom('storeBrands')
    .innerJoin('stores', 'stores.id', 'storeId')
    .select('storeId')
    .where('brandId', '=', brandId)
    .where('approval', '=', 'APPROVED')
    .where('storeId', '!=', storeId)
    .orderBy('storeId')
    .execute();
  const enquiry = (): Pick<Lead, 'brandId' | 'productId' | 'message'> => {
    const { id, name } = dice.pick(products);
    return { brandId, productId: id, message: dice.pick(messages).replace('{product}', name) };
  };

  const own = [0, 3, 19, 30, 52, 75, 120, 170, 260, 400, 610].map((hours, index) => ({
    ...enquiry(),
    ...inventLead(world, hours, index > 2),
    storeId,
    assigneeId: index > 1 ? dice.pick(userIds) : null,
  }));
  const others = Array.from({ length: 140 }, () => ({
    ...enquiry(),
    ...inventLead(world, dice.between(1, 60 * 24), dice.chance(0.82)),
    ...dice.pick(stores),
  }));
  const oldestFirst = [...own, ...others].sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  const leads = await tx.insertInto('leads').values(oldestFirst).returningAll().execute();

  const conversation = leads.flatMap(({ id: leadId, assigneeId: authorId, respondedAt }) => {
    if (!authorId || !respondedAt) return [];
    return [
      { leadId, authorId, kind: 'REPLY' as const, text: REPLY, createdAt: respondedAt },
      { leadId, authorId, kind: 'NOTE' as const, text: dice.pick(NOTES), createdAt: later(respondedAt, MINUTE_MS) },
    ];
  });
  await tx.insertInto('leadMessages').values(conversation).execute();
}

export async function seedLeads(world: DemoWorld): Promise<void> {
  const { home, solar, retailer, installer } = world;
  const usersOf = (...roles: string[]): number[] => roles.flatMap((role) => world.userIds[role] ?? []);
  await seedBrandLeads(world, {
    brandId: home.id,
    messages: HOME_MESSAGES,
    storeId: retailer.storeId,
    userIds: usersOf('RETAIL_ADMIN', 'RETAIL_SALE'),
  });
  await seedBrandLeads(world, {
    brandId: solar.id,
    messages: SOLAR_MESSAGES,
    storeId: installer.storeId,
    userIds: usersOf('SOLARADMIN', 'SOLARUSER'),
  });
}
