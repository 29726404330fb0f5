// Requests to addresses that users type. They must not reach the operator's own network.
import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Agent, fetch, type Response } from 'undici';
import type { Config } from '../config.ts';
import { VERSION } from './package-files.ts';
import { Problem } from './problem.ts';
import { MEGABYTE } from './sizes.ts';

type Policy = Pick<Config, 'ALLOW_PRIVATE_URLS'>;

export interface Limits {
  megabytes: number;
  /** For the whole download, redirects included. */
  seconds: number;
}

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

const refusal = (code: string, detail: string): Problem => new Problem(422, code, detail);

const privateAddress = (host: string): Problem =>
  refusal('private_address', `${host} is not a public address. The operator can set ALLOW_PRIVATE_URLS=on.`);

/** Whether a text is the IP address of one host on the public internet. */
export function isPublicAddress(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** Refuses what the address alone shows to be wrong. A host's name is checked when `outsideAgent` connects. */
export function checkOutsideUrl({ ALLOW_PRIVATE_URLS }: Policy, text: string, base?: URL): URL {
  const url = URL.parse(text, base?.href);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw refusal('invalid_url', 'An address must start with http:// or https://, and hold no user name or password.');
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (ALLOW_PRIVATE_URLS === 'off' && isIP(host) && !isPublicAddress(host)) throw privateAddress(host);
  return url;
}

/** The connection uses the very addresses that were checked, so a name cannot change its answer in between. */
const lookUpPublic: LookupFunction = (hostname, options, answer) =>
  lookup(hostname, options, (error, found, family) => {
    if (error) return answer(error, '');
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    answer(addresses.every(isPublicAddress) ? null : privateAddress(hostname), found, family);
  });

/** An address in digits needs no look-up, so every URL for this agent must pass `checkOutsideUrl` first. */
export const outsideAgent = ({ ALLOW_PRIVATE_URLS }: Policy): Agent =>
  new Agent({ connect: ALLOW_PRIVATE_URLS === 'on' ? {} : { lookup: lookUpPublic } });

async function follow(policy: Policy, start: string, dispatcher: Agent, signal: AbortSignal): Promise<Response> {
  const headers = { 'user-agent': `Dealerhub/${VERSION}` };
  let url = checkOutsideUrl(policy, start);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(url, { dispatcher, signal, headers, redirect: 'manual' });
    const location = response.headers.get('location');
    if (!location || !REDIRECTS.includes(response.status)) return response;
    await response.body?.cancel();
    url = checkOutsideUrl(policy, location, url);
  }
  throw refusal('url_unreachable', `The address redirects more than ${MOST_REDIRECTS} times.`);
}

/** Counts what arrives after decompression, whatever length the server states. */
async function readBody({ status, ok, body }: Response, megabytes: number): Promise<Buffer> {
  if (!ok) {
    const code = status === 401 || status === 403 ? 'url_denied' : 'url_unreachable';
    throw refusal(code, `The address answered with the HTTP status ${status}.`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > megabytes * MEGABYTE) throw refusal('file_too_large', `The file has more than ${megabytes} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Downloads a file. Whatever goes wrong is a `Problem` that says so. */
export async function fetchOutside(policy: Policy, url: string, { megabytes, seconds }: Limits): Promise<Buffer> {
  const agent = outsideAgent(policy);
  const signal = AbortSignal.timeout(seconds * 1000);
  try {
    return await readBody(await follow(policy, url, agent, signal), megabytes);
  } catch (error) {
    const cause = (error as Error).cause ?? error;
    if (cause instanceof Problem) throw cause;
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = signal.aborted ? `it took more than ${seconds} seconds` : (code ?? message);
    throw refusal('url_unreachable', `The download failed: ${why}.`);
  } finally {
    await agent.destroy();
  }
}
