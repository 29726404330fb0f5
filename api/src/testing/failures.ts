import { sql } from 'kysely';

/** Stores a mail of the default brand that has no job. Returns its id. */
export async function addMail({ db, brand, platform }, { to = 'shop@example.com', ...fields } = {}) {
  const from = { name: 'Brand', address: 'brand@example.com' };
  const message = JSON.stringify({ from, to, subject: 'Hello', text: 'A secret link', html: 'A secret link' });
  const mail = { about: 'lead:0', brandId: brand.id, message, createdAt: platform.clock(), ...fields };
  return (await db.insertInto('mails').values(mail).returning('id').executeTakeFirstOrThrow()).id;
}

/** A job that the queue has given up on. Returns its id. */
export async function addFailedJob({ db }, name, payload = {}, error = 'It broke') {
  const { rows } = await sql`select id from graphile_worker.add_job(${name}, ${JSON.stringify(payload)}::json)`.execute(
    db,
  );
  await sql`select 1 from graphile_worker.permanently_fail_jobs(array[${rows[0].id}::bigint], ${error})`.execute(db);
  return rows[0].id;
}
