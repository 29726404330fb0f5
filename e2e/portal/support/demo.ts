import { randomUUID } from 'node:crypto';
import { expect, inject } from 'vitest';

export const { server: SERVER, accounts: ACCOUNTS } = inject('portal');

export interface Account {
  username: string;
  password: string;
}

/** A role of the demo, such as `RETAIL_ADMIN`, or an account that a test has made. */
export type Who = string | Account;

export function accountOf(who: Who): Account {
  const account = typeof who === 'string' ? ACCOUNTS.find(({ role }) => role === who) : who;
  if (!account) throw new Error(`The demo has no ${who}, only ${ACCOUNTS.map(({ role }) => role)}`);
  return { username: account.username, password: account.password };
}

async function call(method: string, path: string, body?: unknown, token?: string) {
  const isFile = body instanceof Uint8Array;
  const response = await fetch(SERVER + path, {
    method,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
    },
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
  return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
}

/** Calls the API as someone, or as a stranger. A call gives the answer's body, and throws if it is refused. */
export function apiAs(who?: Who) {
  let signedIn: Promise<{ accessToken: string }> | undefined;
  const caller = (method: string) => async (path: string, body?: unknown) => {
    if (who) signedIn ??= call('POST', '/v1/auth/login', accountOf(who));
    return call(method, path, body, (await signedIn)?.accessToken);
  };
  return {
    get: caller('GET'),
    post: caller('POST'),
    put: caller('PUT'),
    patch: caller('PATCH'),
    delete: caller('DELETE'),
  };
}

export const uniqueEmail = () => `${randomUUID().slice(0, 8)}@test.example`;

const plainText = (html = '') =>
  html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))
    .replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name]);

/** Waits for the latest mail to an address whose subject or text matches. `link` is its first link. */
export async function mailTo(address: string, matching = /./) {
  async function find() {
    const articles = (await call('GET', '/-/mailbox')).split('<article>').slice(1);
    return articles
      .filter((article) => article.includes(`To ${address}`))
      .map((article) => {
        const text = plainText(article.match(/<pre>(.*?)<\/pre>/s)?.[1]);
        return {
          subject: plainText(article.match(/<h2>(.*?)<\/h2>/s)?.[1]),
          text,
          link: text.match(/https?:\S+/)?.[0],
        };
      })
      .find(({ subject, text }) => matching.test(`${subject}\n${text}`));
  }
  await expect.poll(find, { message: `mail to ${address}` }).toBeDefined();
  return find();
}

/** A user of a test's own, for changes that would disturb other tests. `fields` go into the invitation. */
export async function newUser(inviter: Who, fields: object, { acceptTerms = true } = {}) {
  const account = { username: uniqueEmail(), password: 'Four-classes-8' };
  const invitation = { firstname: 'Robin', lastname: 'Tester', email: account.username, ...fields };
  const { id } = await apiAs(inviter).post('/v1/users', invitation);
  const token = (await mailTo(account.username)).link.split('/').at(-1);
  await call('POST', '/v1/password/password-by-operation-token', { token, password: account.password });
  if (acceptTerms) await apiAs(account).post('/v1/trader/profile/terms-acceptance');
  return { ...account, id };
}
