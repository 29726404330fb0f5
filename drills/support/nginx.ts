import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../../api/src/platform/package-files.ts';
import { program } from './programs.ts';

const SELF_SIGNED = `req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out certificate.pem
  -subj /CN=drill -addext subjectAltName=IP:127.0.0.1`;

/** nginx with the configuration that we ship, changed only in its ports and paths. It is not yet started. */
export async function nginxIn(folder, port, [first, second]) {
  await promisify(execFile)('openssl', SELF_SIGNED.split(/\s+/), { cwd: folder });
  const shipped = (await readFile(packagePath('deploy/nginx.conf'), 'utf8'))
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(':3001;', `:${first};`)
    .replace(':3002;', `:${second};`)
    .replaceAll(/\/etc\/ssl\/dealerhub|\/var\/log\/nginx/g, folder);
  const drafts = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const whole = `daemon off; pid nginx.pid; events {} http { ${drafts.join(' ')}\n${shipped}\n}`;
  await writeFile(join(folder, 'nginx.conf'), whole);

  const isReady = () => existsSync(join(folder, 'nginx.pid'));
  return Object.assign(program('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { isReady }), {
    url: `https://127.0.0.1:${port}`,
    certificate: await readFile(join(folder, 'certificate.pem')),
    accessLog: () => readFile(join(folder, 'dealerhub.log'), 'utf8'),
  });
}
