import { jwtVerify } from 'jose';
import type { Db } from '../platform/database/db.ts';
import { type Html, html } from '../platform/html.ts';
import { notFound } from '../platform/problem.ts';

function page(title: string, content: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Dealerhub demo</title>
<style>
  body { margin: 0; background: #f4f5f6; color: #1f272b; font: 16px/1.5 system-ui, sans-serif }
  main { max-width: 720px; margin: auto; padding: 16px }
  article { margin: 16px 0; padding: 16px 24px; border-radius: 12px; background: #fff; overflow-wrap: anywhere }
  h2 { margin: 0; font-size: 18px }
  small { color: #5b666c }
  pre { white-space: pre-wrap; font: inherit }
</style>
</head>
<body><main><h1>${title}</h1>${content}<p><a href="/">Back to the locator</a></p></main></body>
</html>`.source;
}

const withLinks = (text: string): (Html | string)[] =>
  text.split(/(https?:\/\/\S+)/).map((part, index) => (index % 2 ? html`<a href="${part}">${part}</a>` : part));

export async function mailboxPage(db: Db): Promise<string> {
  const mails = await db.selectFrom('mails').select(['message', 'createdAt']).orderBy('id', 'desc').limit(50).execute();
  const articles = mails.map(
    ({ message, createdAt }) => html`<article>
      <h2>${message.subject}</h2>
      <small>To ${message.to}${message.replyTo ? `, replies to ${message.replyTo.address}` : ''} · ${createdAt.toUTCString()}</small>
      <pre>${withLinks(message.text)}</pre>
    </article>`,
  );
  const intro =
    mails.length > 0 ? 'The latest mail that this demo wrote.' : 'No mail yet. Contact a dealer to see one.';
  return page('Mailbox', html`<p>${intro} Anyone who can open the demo can read this page.</p>${articles}`);
}

export const calculatorPage = ({ erpnumber = '', address = '' }: Record<string, unknown>): string =>
  page(
    'Savings calculator',
    html`<article><p>A real brand links its own calculator here. It would have received:</p>
      <p>Dealer: ${String(erpnumber)}<br>Address: ${String(address)}</p></article>`,
  );

/** Verifies a token as a real shop would, but for remembering its `jti`. */
export async function shopPage(db: Db, { shop: id, token }: Record<string, unknown>): Promise<string> {
  const shop = (await db.selectFrom('shops').selectAll().execute()).find((own) => `${own.id}` === id);
  if (!shop) throw notFound('shop');
  const checks = { algorithms: ['HS256'], audience: shop.code };
  const content = await jwtVerify(String(token), Buffer.from(shop.secret), checks).then(
    ({ payload }) =>
      html`<p>A real shop would now sign in this user:</p><pre>${JSON.stringify(payload, null, 2)}</pre>`,
    () => html`<p>This token is wrong or has expired. Open the shop from the portal again.</p>`,
  );
  return page(shop.name, html`<article>${content}</article>`);
}
