import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import type { FileStore } from './file-store.ts';
import { savePublicFile } from './public-files.ts';

const NAME = 'private/ab/abcdef';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

let app: Installation;
let files: FileStore;
let root: string;

beforeAll(async () => {
  app = await openInstallation();
  files = app.platform.files;
  root = join(app.platform.config.DATA_DIR, 'files');
});
beforeEach(() => rm(root, { recursive: true, force: true }));
afterAll(() => app.close());

async function names() {
  const found = [];
  for await (const name of files.list()) found.push(name);
  return found.sort();
}

test('a file is written, read in part, listed and removed', async () => {
  expect(await names()).toEqual([]);
  await files.write(NAME, Buffer.from('0123456789'));
  await files.write('public/abc.svg', Buffer.from(SVG));
  await writeFile(join(root, 'public', '.DS_Store'), '');
  const part = await files.open(NAME, { start: 2, end: 4 });
  expect([await text(part.stream), part.size]).toEqual(['234', 10]);
  expect(await names()).toEqual([NAME, 'public/abc.svg']);

  expect((await stat(root)).mode & 0o077).toBe(0);

  await files.remove(NAME);
  await files.remove(NAME);
  expect(await files.open(NAME)).toBeUndefined();
  await expect(files.write('public/../../escape.svg', Buffer.from(SVG))).rejects.toThrow('cannot name');
});

test('half a file is never seen, and the error of its content passes through', async () => {
  const error = new Error('The sender went away');
  let seenMeanwhile: unknown;
  async function* content() {
    yield Buffer.from('half');
    seenMeanwhile = [await files.open(NAME), await names()];
    throw error;
  }
  await expect(files.write(NAME, content())).rejects.toBe(error);
  expect(seenMeanwhile).toEqual([undefined, []]);
  expect(await readdir(root, { recursive: true })).toEqual(['incoming']);
});

test('what a killed process was writing goes with a later write', async () => {
  const incoming = join(root, 'incoming');
  await mkdir(incoming, { recursive: true });
  for (const name of ['abandoned', 'arriving']) await writeFile(join(incoming, name), 'half');
  await utimes(join(incoming, 'abandoned'), 0, 0);
  await files.write(NAME, Buffer.from('whole'));
  expect(await readdir(incoming)).toEqual(['arriving']);
});

test('a failing disk is a 503, and its cause is logged', async () => {
  await mkdir(app.platform.config.DATA_DIR, { recursive: true });
  await writeFile(root, 'A file where the folder should be');
  const problem = { status: 503, code: 'file_store_unavailable' };
  await expect(files.write(NAME, Buffer.from('whole'))).rejects.toMatchObject(problem);
  await expect(files.remove(NAME)).rejects.toMatchObject(problem);
  await expect(names()).rejects.toMatchObject(problem);
  const answer = await app.app.inject('/-/files/abc.svg');
  expect([answer.json(), answer.headers['cache-control']]).toMatchObject([problem, 'no-store']);
  expect(app.logLines.findLast((line) => line.includes('The file store failed'))).toContain('ENOTDIR');
});

test('a public file is served for ever, in parts, and without scripts', async () => {
  const url = await savePublicFile(files, SVG, 'svg');
  const ask = (headers = {}, method = 'GET') => app.app.inject({ method, url, headers });
  const whole = await ask();
  expect(whole.body).toBe(SVG);
  expect(whole.headers).toMatchObject({
    'content-type': 'image/svg+xml',
    'cache-control': 'public, max-age=31536000, immutable',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
  expect(await ask({}, 'HEAD')).toMatchObject({ body: '', headers: { 'content-length': `${SVG.length}` } });
  expect(await ask({ 'if-none-match': whole.headers.etag })).toMatchObject({ statusCode: 304, body: '' });
  expect(await ask({ range: 'bytes=-2' })).toMatchObject({ statusCode: 206, body: '/>' });
  expect(await ask({ range: 'bytes=0-1,5-6' })).toMatchObject({ statusCode: 200, body: SVG });
  expect(await ask({ range: 'bytes=99-' })).toMatchObject({
    statusCode: 416,
    headers: { 'content-range': `bytes */${SVG.length}`, 'cache-control': 'no-store' },
  });
  for (const name of ['abc.svg', 'abc.html', '..%2Fprivate%2Fab%2Fabc.svg']) {
    expect((await app.app.inject(`/-/files/${name}`)).statusCode).toBe(404);
  }
});
