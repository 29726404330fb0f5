import { expect, test } from 'vitest';
import { z } from 'zod';
import { readConfig } from '../config.ts';
import { createLog } from '../platform/log.ts';
import { instantWithOffset } from './fields.ts';
import { createServer } from './server.ts';

const api = await createServer({ config: readConfig({}), log: createLog('silent') });
api.post(
  '/echo',
  { schema: { querystring: z.object({ q: z.string().optional() }), body: z.unknown() } },
  ({ body }) => ({ body }),
);

async function answerTo(body, query = '') {
  const headers = { 'content-type': 'application/json' };
  return (await api.inject({ method: 'POST', url: `/echo?${query}`, headers, body })).json();
}

const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

test('text that no database can hold is refused, whatever the schema allows', async () => {
  expect(await answerTo('{"a":["😀"]}')).toEqual({ body: { a: ['😀'] } });
  expect(await answerTo('{"a":["","\\ud83d"]}')).toMatchObject({ status: 400, errors: [{ pointer: '/a/1' }] });
  expect(await answerTo('{"\\u0000":1}')).toMatchObject({ status: 400, errors: [{ pointer: '/\0' }] });
  expect(await answerTo('{}', 'q=a%00')).toMatchObject({ status: 400, errors: [{ pointer: '/q' }] });
});

test('a body may be 32 levels deep, and hold 65,536 values in a megabyte', async () => {
  expect(await answerTo(nested(32))).toHaveProperty('body');
  expect(await answerTo(nested(33))).toMatchObject({ status: 400, errors: [{ code: 'too_deep' }] });
  expect(await answerTo(`[${Array(65_535).fill(0)}]`)).toHaveProperty('body');
  expect(await answerTo(`[${Array(65_536).fill(0)}]`)).toMatchObject({ status: 413, code: 'body_too_large' });
  expect(await answerTo(' '.repeat(2 ** 20 + 1))).toMatchObject({
    status: 413,
    detail: 'The body is larger than 1 MB.',
  });
});

test('an instant lies in the years 1 to 9999, in UTC', () => {
  const accepts = (text) => instantWithOffset.safeParse(text).success;
  expect(['0001-01-01T00:00:00Z', '9999-12-31T23:59:59Z'].filter(accepts)).toHaveLength(2);
  expect(['0000-12-31T00:00:00Z', '0001-01-01T00:00:00+01:00', '9999-12-31T23:00:00-05:00'].filter(accepts)).toEqual(
    [],
  );
});
