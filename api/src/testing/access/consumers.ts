import { addRatings, createProduct } from '../../features/catalog/write-catalog.ts';
import { updateUser } from '../../features/users/write-users.ts';
import { addLead } from '../leads.ts';
import { addProject } from '../projects.ts';
import { unique } from '../users.ts';
import { ADMIN_STAFF, MARKETING, type Rules } from './table.ts';

const consumers = { may: [['CUSTOMER']] };
const marketing = { may: [ADMIN_STAFF, MARKETING] };

async function anOwnCertificate({ installation, partnerId, user }) {
  await installation.transaction((tx) => updateUser(tx, user.id, { emailVerifiedAt: new Date() }));
  const { id } = await addProject(installation, partnerId, {
    consumer: { person: { lastname: 'Example', email: user.email } },
  });
  const certificates = installation.db.selectFrom('certificates').select('id');
  return { params: await certificates.where('projectId', '=', id).executeTakeFirst() };
}

async function aRating({ installation: { transaction, brand, db } }) {
  const marker = unique('Kettle');
  const productId = await transaction((tx) => createProduct(tx, brand.id, { name: marker }));
  await transaction((tx) => addRatings(tx, productId, [4], new Date()));
  const params = await db
    .selectFrom('productRatings')
    .select('id')
    .where('productId', '=', productId)
    .executeTakeFirst();
  return { params, marker };
}

async function aSubscriber({ installation: { db, brand } }) {
  const [marker, now] = [unique('reader'), new Date()];
  const row = { brandId: brand.id, email: `${marker}@example.com`, language: 'en', unsubscribeToken: marker };
  const insert = db
    .insertInto('newsletterSubscriptions')
    .values({ ...row, source: 'FORM', status: 'CONFIRMED', requestedAt: now, confirmedAt: now });
  return { params: await insert.returning('id').executeTakeFirst(), marker };
}

const searching = (make) => async (world) => {
  const { marker } = await make(world);
  return { query: { q: marker }, marker };
};

const onLead = {
  may: [ADMIN_STAFF],
  otherBrand: 404,
  call: async ({ installation, storeId }) => ({
    body: { records: [{ kind: 'LEAD', id: await addLead(installation, storeId) }] },
  }),
};

export const rules: Rules = {
  signUpConsumer: 'public',
  checkConsumerSignUp: 'public',
  confirmConsumerSignUp: 'public',
  getOwnConsumer: consumers,
  replaceOwnConsumer: { ...consumers, call: () => ({ body: { person: { lastname: 'Example' } } }) },
  listOwnCertificates: consumers,
  downloadOwnCertificate: { ...consumers, call: anOwnCertificate },

  listOwnProducts: consumers,
  rateProduct: { ...consumers, refusal: 'not_registered', call: () => ({ body: { stars: 4 } }) },
  listRatings: { ...marketing, otherBrand: 'hidden', call: searching(aRating) },
  hideRating: {
    ...marketing,
    otherBrand: 404,
    call: async (world) => ({ params: (await aRating(world)).params, body: { hidden: true } }),
  },

  subscribe: 'public',
  confirmSubscription: 'public',
  unsubscribe: 'public',
  listOwnNewsletters: consumers,
  chooseOwnNewsletter: { ...consumers, call: () => ({ params: { brand: 'default' }, body: { subscribed: false } }) },
  listSubscribers: { ...marketing, otherBrand: 'hidden', call: searching(aSubscriber) },
  unsubscribeSubscriber: {
    ...marketing,
    otherBrand: 404,
    call: async (world) => ({ params: (await aSubscriber(world)).params }),
  },

  summarizeOwnData: consumers,
  exportOwnData: consumers,
  // A success would end the account that the other operations call with.
  eraseOwnData: { ...consumers, refusal: 'invalid_input', call: () => ({ body: { currentPassword: 'wrong' } }) },
  findPersonalRecords: {
    may: [ADMIN_STAFF],
    otherBrand: 'hidden',
    call: searching(async ({ installation, storeId }) => {
      const marker = unique('visitor');
      await addLead(installation, storeId, { email: `${marker}@example.com` });
      return { marker };
    }),
  },
  summarizePersonalData: onLead,
  exportPersonalData: onLead,
  erasePersonalData: onLead,
};
