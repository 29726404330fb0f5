import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import { vi } from 'vitest';

/** Lets this process connect to the servers at these URLs alone, and look up no other name. Notes what it refuses. */
export function allowOnly(urls: string[]) {
  const servers = urls.map((url) => new URL(url));
  const refused: string[] = [];
  function refusal(target) {
    refused.push(target);
    return new Error(`This test may not reach ${target}`);
  }

  const { connect } = Socket.prototype;
  const connecting = vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
    // `net.connect` passes its arguments on as one array.
    const [first, second] = args.flat();
    const { host, port } = typeof first === 'object' ? first : { port: first, host: second };
    const isAllowed = servers.some((server) => server.hostname === host && [String(port), ''].includes(server.port));
    if (isAllowed) return connect.apply(this, args);
    process.nextTick((error) => this.destroy(error), refusal(`${host}:${port}`));
    return this;
  });

  const { lookup } = dns;
  const lookingUp = vi.spyOn(dns, 'lookup').mockImplementation((name, ...rest) => {
    // Listening looks its address up too, though digits need no name server.
    if (name === '127.0.0.1' || servers.some(({ hostname }) => hostname === name)) return lookup(name, ...rest);
    process.nextTick(rest.at(-1), refusal(name));
  });
  syncBuiltinESMExports();

  function lift() {
    connecting.mockRestore();
    lookingUp.mockRestore();
    syncBuiltinESMExports();
  }
  return { refused, lift };
}
