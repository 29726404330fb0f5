import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Agent, request } from 'undici';
import { inject } from 'vitest';
import { packagePath } from '../../api/src/platform/package-files.ts';
import { createDatabase } from '../../api/src/testing/postgres.ts';
import { unique } from '../../api/src/testing/users.ts';
import { nginxIn } from './nginx.ts';
import { freePorts, program } from './programs.ts';
import { seaweedIn } from './seaweed.ts';

/** Two servers and a worker on an empty database, with nginx and SeaweedFS. The first server runs no jobs. */
export async function prepareCluster(SMTP_URL) {
  const { folder, name } = inject('template');
  const newFolder = () => mkdtemp(join(folder, 'cluster-'));
  const DATABASE_URL = await createDatabase(unique(`${name}_`));
  if (!DATABASE_URL) throw new Error('This drill needs TEST_DATABASE_URL.');

  const [proxyPort, ...ports] = await freePorts(3);
  const [s3, nginx] = [await seaweedIn(await newFolder()), await nginxIn(await newFolder(), proxyPort, ports)];
  const env = { DATABASE_URL, SMTP_URL, PUBLIC_URL: nginx.url, TRUST_PROXY: '127.0.0.1', ...s3.env };

  async function dealerhub(args, port) {
    const dataDir = await newFolder();
    const options = { env: { ...env, DATA_DIR: dataDir }, isReady: (output) => output.includes('is running') };
    const started = program(process.execPath, [packagePath('bin/dealerhub.js'), ...args], options);
    return Object.assign(started, { dataDir, url: `http://127.0.0.1:${port}` });
  }
  const first = await dealerhub(['serve', '--port', ports[0], '--no-jobs'], ports[0]);
  const second = await dealerhub(['serve', '--port', ports[1]], ports[1]);
  const worker = await dealerhub(['worker']);

  let visitors = 0;
  return {
    env,
    s3,
    nginx,
    first,
    second,
    worker,
    async start() {
      await s3.start();
      await Promise.all([first, second, worker, nginx].map((part) => part.start()));
    },
    stop: () => Promise.all([nginx.stop(), ...[first, second, worker, s3].map((part) => part.stop('SIGKILL'))]),
    /** A client with a loopback address of its own. Its `send` goes to `nginx`, `first` or `second`. */
    newVisitor() {
      const address = `127.0.1.${++visitors}`;
      const dispatcher = new Agent({ localAddress: address, connect: { ca: nginx.certificate } });
      const visitor = { address, token: '', send };
      async function send(target, method, path, body, extraHeaders) {
        const isFile = Buffer.isBuffer(body) || body instanceof Readable;
        const headers = {
          ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
          ...(visitor.token && { authorization: `Bearer ${visitor.token}` }),
          ...extraHeaders,
        };
        const sent = { dispatcher, method, headers, body: isFile ? body : JSON.stringify(body) };
        const answer = await request(target.url + path, sent);
        const bytes = Buffer.from(await answer.body.arrayBuffer());
        const isJson = /json/.test(answer.headers['content-type']);
        return { status: answer.statusCode, headers: answer.headers, body: isJson ? JSON.parse(bytes) : bytes };
      }
      return visitor;
    },
  };
}
