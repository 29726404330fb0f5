import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
};

export type Reply = { body: string | Buffer; headers?: Record<string, string> } | undefined;

/** A small server on a port, and so an origin, of its own. */
export async function serve(reply: (path: string, body: string) => Reply | Promise<Reply>) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const found = await reply(pathname, await text(request));
    const type = `${TYPES[extname(pathname)] ?? 'application/json'}; charset=utf-8`;
    response.writeHead(found ? 200 : 404, {
      'content-type': type,
      'access-control-allow-origin': '*',
      ...found?.headers,
    });
    response.end(found?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
