/** Stores a lead as the contact form does, without its mail. Returns its id. */
export async function addLead({ db, brand, platform }, storeId, fields = {}) {
  const now = platform.clock();
  const lead = {
    brandId: brand.id,
    storeId,
    salutation: 'EMPTY',
    firstname: 'Alex',
    lastname: 'Example',
    email: 'alex@example.com',
    message: 'Could you call me?',
    language: 'en',
    privacyAcceptedAt: now,
    createdAt: now,
    ...fields,
  };
  return (await db.insertInto('leads').values(lead).returning('id').executeTakeFirstOrThrow()).id;
}
