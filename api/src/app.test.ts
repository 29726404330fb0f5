import { afterAll, beforeAll, expect, test } from 'vitest';
import { MEGABYTE } from './platform/sizes.ts';
import { contract, faultsAgainst } from './testing/contract.ts';
import { type Installation, openInstallation } from './testing/installation.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

const operations = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
);

test.each(operations)(
  '$method $path has an id, a summary, security and true examples',
  ({ path, method, operation }) => {
    expect(operation).toMatchObject({
      operationId: expect.any(String),
      summary: expect.any(String),
      security: expect.any(Array),
    });
    const { default: _problem, ...answers } = operation.responses;
    const bodies = [
      [['requestBody'], operation.requestBody],
      ...Object.entries(answers).map(([status, answer]) => [['responses', status], answer]),
    ];
    const contents = bodies.flatMap(([place, body]) =>
      Object.entries(body?.content ?? {})
        .slice(0, 1)
        .map(([type, { example }]) => ({
          place: [...place, 'content', type],
          example,
        })),
    );
    for (const { place, example } of contents) {
      expect(example).toBeDefined();
      expect(faultsAgainst(['paths', path, method, ...place], example)).toEqual([]);
    }
  },
);

test('every list takes offset and limit, and a short one is whole without them', async () => {
  const unpaged = operations.filter(({ method, operation: { responses, parameters = [] } }) => {
    const { schema } = responses[200]?.content?.['application/json'] ?? {};
    const { properties } = schema?.$ref ? contract.components.schemas[schema.$ref.split('/').at(-1)] : (schema ?? {});
    const paging = parameters.filter(({ name }) => name === 'offset' || name === 'limit');
    return method === 'get' && properties?.list && paging.length < 2;
  });
  expect(unpaged.map(({ path }) => path)).toEqual([]);

  const { list, total } = (await app.get('/v1/utils/countries')).body;
  expect(list).toHaveLength(total);
  expect((await app.get('/v1/utils/countries', { offset: 3, limit: 2 })).body).toEqual({
    list: list.slice(3, 5),
    total,
  });
});

test('answers may gain fields, but requests may not have unknown ones', async () => {
  const searchAnswer = ['paths', '/v1/consumer/trader', 'get', 'responses', '200', 'content', 'application/json'];
  expect(faultsAgainst(searchAnswer, { list: [], total: 0, nearest: null, later: true })).toEqual([]);
  expect((await app.post('/v2/consumer/product', { 'a/b': 1 })).body.errors).toMatchObject([{ pointer: '/a~1b' }]);
});

test.each(
  [
    ['{"q":', 'application/json', 400, 'malformed_request'],
    [`{"q":"${'x'.repeat(MEGABYTE)}"}`, 'application/json', 413, 'body_too_large'],
    [`{"q":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'application/json', 400, 'invalid_input'],
    ['<q/>', 'application/xml', 415, 'unsupported_media_type'],
  ].map(([body, type, status, code]) => ({ body, type, status, code })),
)('a bad body is refused with $code', async ({ body, type, status, code }) => {
  const answer = await app.request('POST', '/v2/consumer/product', { body, headers: { 'content-type': type } });
  expect(answer.body).toMatchObject({ status, code });
});

test('the reference and its source are served, and the health check answers', async () => {
  expect((await app.get('/docs')).body).toContain('Dealerhub API');
  expect((await app.get('/openapi.yaml')).body).toContain('operationId: searchStores');
  expect((await app.get('/health-check')).status).toBe(200);
  expect((await app.get('/v1/consumer/trader/%E0%A4%A')).body.code).toBe('malformed_request');
});
