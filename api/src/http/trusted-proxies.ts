import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';

type Trust = (address: string, hop: number) => boolean;

/** An id goes into logs and headers as it is. */
const WELL_FORMED_ID = /^[\w.:=+/-]{8,128}$/;

/** Reads `TRUST_PROXY`, and throws at an entry that is no address or range. */
export const trustIn = (proxies?: string): Trust =>
  proxyAddr.compile(proxies?.split(',').map((proxy) => proxy.trim()) ?? []);

export function isProxyList(proxies: string): boolean {
  try {
    trustIn(proxies);
  } catch {
    return false;
  }
  // Other servers take a number for a count of hops. Here, 1 would be the address 0.0.0.1.
  return !/(^|,)\s*\d+\s*(,|$)/.test(proxies);
}

/** A trusted proxy's own id, so that its log and ours name a request alike. */
export function requestId({ headers, socket }: IncomingMessage, trusts: Trust): string {
  const id = headers['x-request-id'];
  const isUsable = typeof id === 'string' && WELL_FORMED_ID.test(id) && trusts(socket.remoteAddress ?? '', 0);
  return isUsable ? id : randomUUID();
}
