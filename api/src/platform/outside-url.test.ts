import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startFileServer } from '../testing/file-server.ts';
import { fetchOutside, isPublicAddress } from './outside-url.ts';
import { MEGABYTE } from './sizes.ts';

const [OFF, ON] = [{ ALLOW_PRIVATE_URLS: 'off' }, { ALLOW_PRIVATE_URLS: 'on' }];
const LIMITS = { megabytes: 1, seconds: 30 };

const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

test('only the address of one host on the internet is public', () => {
  const open = ['93.184.215.14', '172.32.0.1', '100.128.0.1', '2606:2800:21f:cb07::1'];
  const closed = `127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.64.0.1
    192.0.0.8 198.18.0.1 203.0.113.5 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fec0::1 fd00::1
    ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1
    2130706433 0x7f.1 example.com`.split(/\s+/);
  expect([...open, ...closed, ''].filter(isPublicAddress)).toEqual(open);
});

test('a private host gets no request, by its number or its name, unless the operator allows it', async () => {
  const { url, port, requests } = await startFileServer({ '/list': 'content' });
  for (const address of [`${url}/list`, `http://localhost:${port}/list`]) {
    await expect(fetchOutside(OFF, address, LIMITS)).rejects.toMatchObject({ code: 'private_address' });
  }
  expect(requests).toEqual([]);
  expect(String(await fetchOutside(ON, `${url}/list`, LIMITS))).toBe('content');
});

test('a few redirects are followed, and each is checked', async () => {
  const { url, port, answers, requests } = await startFileServer({ '/list': 'content' });
  Object.assign(answers, {
    '/moved': redirectTo('list'),
    '/loop': redirectTo('/loop'),
    '/ftp': redirectTo(`ftp://127.0.0.1:${port}/list`),
    '/login': redirectTo(`http://user:secret@127.0.0.1:${port}/list`),
  });
  expect(String(await fetchOutside(ON, `${url}/moved`, LIMITS))).toBe('content');
  await expect(fetchOutside(ON, `${url}/loop`, LIMITS)).rejects.toThrow('redirects more than 5 times');
  for (const path of ['/ftp', '/login']) {
    await expect(fetchOutside(ON, url + path, LIMITS)).rejects.toMatchObject({ code: 'invalid_url' });
  }
  expect(requests.filter((path) => path === '/list')).toHaveLength(1);
});

const packed = gzipSync(Buffer.alloc(2 * MEGABYTE));

test.each([
  ['is missing', undefined, 'url_unreachable', '404'],
  ['needs a sign-in', (response) => response.writeHead(401).end(), 'url_denied', '401'],
  ['breaks off', (response) => response.write('half', () => response.destroy()), 'url_unreachable', 'failed'],
  [
    'unpacks to too much',
    (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed),
    'file_too_large',
    '1 MB',
  ],
])('a download that %s says so', async (_, answer, code, detail) => {
  const { url } = await startFileServer({ '/list': answer });
  await expect(fetchOutside(ON, `${url}/list`, LIMITS)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(detail),
  });
});

test('a download that never ends is given up', async () => {
  const { url } = await startFileServer({ '/list': (response) => response.write('start') });
  await expect(fetchOutside(ON, `${url}/list`, { ...LIMITS, seconds: 0.2 })).rejects.toThrow('more than 0.2 seconds');
});
