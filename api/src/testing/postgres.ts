import pg from 'pg';

/** With this set, tests make their own databases on that server. Without it, they use the embedded one. */
const SERVER_URL = process.env.TEST_DATABASE_URL;

async function administer(work) {
  if (!SERVER_URL) return undefined;
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export const createDatabase = (name, template = 'template0') =>
  administer(async (client) => {
    await client.query(`create database ${name} template ${template}`);
    return Object.assign(new URL(SERVER_URL), { pathname: name }).href;
  });

export const dropDatabasesOf = (prefix) =>
  administer(async (client) => {
    const { rows } = await client.query('select datname from pg_database where starts_with(datname, $1)', [prefix]);
    for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
  });
