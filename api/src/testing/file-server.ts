import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** A web server on loopback for the current test. `answers` has a body or a handler for each path, and may change. */
export async function startFileServer(answers = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const answer = answers[request.url];
    if (typeof answer === 'function') answer(response);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { answers, requests, port, url: `http://127.0.0.1:${port}` };
}
