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

/** As a managed service hands it out: with an owner who has no other rights. */
export const createOwnedDatabase = (name) =>
  administer(async (client) => {
    await client.query(`create role ${name} login password '${name}'`);
    await client.query(`create database ${name} owner ${name} template template0`);
    return Object.assign(new URL(SERVER_URL), { username: name, password: name, pathname: name }).href;
  });

export const dropDatabasesOf = (prefix) =>
  administer(async (client) => {
    const { rows } = await client.query('select datname from pg_database where starts_with(datname, $1)', [prefix]);
    for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
    const owners = await client.query('select rolname from pg_roles where starts_with(rolname, $1)', [prefix]);
    for (const { rolname } of owners.rows) await client.query(`drop role ${rolname}`);
  });
