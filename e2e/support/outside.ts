import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { serve } from './http.ts';

export const STREETS_COLOUR = [255, 0, 255];

const STYLE = {
  version: 8,
  sources: {},
  layers: [{ id: 'paper', type: 'background', paint: { 'background-color': `rgb(${STREETS_COLOUR})` } }],
};

/** Its token names the key and the action, which the mock's verdict then repeats. */
const RECAPTCHA = 'window.grecaptcha = { ready: (go) => go(), execute: async (key, { action }) => key + " " + action }';

/** Stands in for a street map, Mapbox, reCAPTCHA, Google Analytics and a mail server, whose mail is at /mails. */
export async function startOutsideServices() {
  const mails: object[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, { envelope }, done) {
      const { text, replyTo } = await simpleParser(stream);
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), replyTo: replyTo?.value[0]?.address, text });
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');

  const web = await serve(async (path, body) => {
    if (path === '/mails') return { body: JSON.stringify(mails) };
    if (path === '/style.json') return { body: JSON.stringify(STYLE) };
    if (path === '/gtag.js') return { body: '' };
    if (path === '/recaptcha/api.js') return { body: RECAPTCHA };
    if (path === '/recaptcha/api/siteverify') {
      const [key, action] = new URLSearchParams(body).get('response')?.split(' ') ?? [];
      return { body: JSON.stringify({ success: key === 'site-key', score: 0.9, action }) };
    }
    if (/^\/mapbox-gl\.(js|css)$/.test(path)) return { body: await readFile(`node_modules/mapbox-gl/dist${path}`) };
  });

  return {
    url: web.url,
    smtpUrl: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    stop() {
      web.stop();
      smtp.close();
    },
  };
}
