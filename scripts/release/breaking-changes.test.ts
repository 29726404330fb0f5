import { expect, test } from 'vitest';
import { contract } from '../../api/src/testing/contract.ts';
import { breakingChanges } from './breaking-changes.ts';

const PATHS = [
  '/v1/api-keys',
  '/v1/api-keys/{id}',
  '/v1/webhooks/{id}',
  '/v1/consumer/trader',
  '/v1/solar/project-requests',
];
const released = JSON.stringify({
  ...contract,
  paths: Object.fromEntries(PATHS.map((path) => [path, contract.paths[path]])),
});

const json = ({ content }) => content['application/json'].schema;

function changesAfter(mutate) {
  const api = JSON.parse(released);
  const { get: list, post: create } = api.paths['/v1/api-keys'];
  const search = api.paths['/v1/consumer/trader'].get;
  mutate({
    api,
    list,
    create,
    search,
    parameter: (name, operation = list) => operation.parameters.find((parameter) => parameter.name === name),
    body: json(create.requestBody),
    patch: json(api.paths['/v1/webhooks/{id}'].patch.requestBody),
    variants: json(api.paths['/v1/solar/project-requests'].post.requestBody).oneOf,
    answer: api.components.schemas.ApiKey,
    event: api.components.schemas.WebhookPayload,
  });
  return breakingChanges(JSON.parse(released), api);
}

const set = Object.assign;
const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] });

function renameId({ api }) {
  const item = api.paths['/v1/api-keys/{id}'];
  delete api.paths['/v1/api-keys/{id}'];
  api.paths['/v1/api-keys/{keyID}'] = JSON.parse(
    JSON.stringify(item).replaceAll('"in":"path","name":"id"', '"in":"path","name":"keyID"'),
  );
}

const BREAKING = {
  'a path is removed': ({ api }) => delete api.paths['/v1/api-keys/{id}'],
  'an operation is removed': ({ api }) => delete api.paths['/v1/api-keys'].post,
  'an operation gets another id': ({ list }) => set(list, { operationId: 'other' }),
  'a parameter is removed': ({ list }) => list.parameters.shift(),
  'a parameter becomes required': ({ parameter }) => set(parameter('q'), { required: true }),
  'a required parameter is added': ({ list }) =>
    list.parameters.push({ in: 'query', name: 'new', required: true, schema: {} }),
  'a parameter changes its type': ({ parameter }) => set(parameter('q').schema, { type: 'integer' }),
  'a number must be whole': ({ parameter, search }) => set(parameter('lat', search).schema, { type: 'integer' }),
  'a parameter loses a value': ({ parameter }) => parameter('sortOrder').schema.enum.shift(),
  'a default changes': ({ parameter }) => set(parameter('sortOrder').schema, { default: 'NAME_ASC' }),
  'a maximum falls': ({ parameter }) => set(parameter('limit').schema, { maximum: 10 }),
  'an exclusive minimum rises': ({ parameter, search }) =>
    set(parameter('radius', search).schema, { exclusiveMinimum: 1 }),
  'a text gets a limit': ({ parameter, search }) => set(parameter('bounds', search).schema, { maxLength: 9 }),
  'a text gets a pattern': ({ body }) => set(body.properties.name, { pattern: '^a' }),
  'a text gets a format': ({ body }) => set(body.properties.name, { format: 'email' }),
  'a text gets a list of values': ({ body }) => set(body.properties.name, { enum: ['a'] }),
  'a text must be shorter': ({ body }) => set(body.properties.name, { maxLength: 9 }),
  'a list must be longer': ({ body }) => set(body.properties.scopes, { minItems: 2 }),
  'a list loses a value': ({ body }) => body.properties.scopes.items.enum.shift(),
  'an input is removed': ({ patch }) => delete patch.properties.active,
  'an input becomes required': ({ patch }) => set(patch, { required: ['active'] }),
  'a required input is added': ({ body }) => set(body.properties, { new: {} }) && body.required.push('new'),
  'a kind of body is removed': ({ variants }) => variants.pop(),
  'a kind of body loses a field': ({ variants }) => delete variants[1].properties.reason,
  'a body becomes necessary': ({ list, create }) => set(list, { requestBody: create.requestBody }),
  'a body changes its media type': ({ create }) => set(create.requestBody, { content: { 'text/csv': { schema: {} } } }),
  'an answer loses a field': ({ answer }) => delete answer.properties.hint,
  'an answer loses a field of a nullable object': ({ answer }) =>
    delete answer.properties.createdBy.anyOf[0].properties.name,
  'an answer may leave a field out': ({ answer }) => answer.required.pop(),
  'an answer changes a type': ({ answer }) => set(answer.properties, { id: { type: 'string' } }),
  'an answer changes a format': ({ answer }) =>
    set(answer.properties, { createdAt: { type: 'string', format: 'date' } }),
  'an answer may be null': ({ answer }) => set(answer.properties.name, { type: ['string', 'null'] }),
  'an answer may be null, spelled with anyOf': ({ answer }) =>
    set(answer.properties, { id: orNull(answer.properties.id) }),
  'an answer loses a media type': ({ list }) => delete list.responses[200].content['text/csv'],
  'an answer changes its status': ({ list }) =>
    set(list, { responses: { 202: list.responses[200], default: list.responses.default } }),
  'a public operation needs a sign-in': ({ search }) => set(search, { security: [{ bearer: [] }] }),
  'an operation needs another permission': ({ list }) => set(list, { 'x-permission': 'installation.manage' }),
  'the way to sign in changes': ({ api }) => set(api.components.securitySchemes.bearer, { scheme: 'basic' }),
  'a webhook loses a field': ({ event }) => delete event.properties.timestamp,
  'a webhook loses a header': ({ api }) => api.webhooks.event.post.parameters.pop(),
};

const HARMLESS = {
  nothing: () => {},
  'texts change': ({ list, body }) => set(list, { summary: 'Other' }) && set(body, { description: 'Other' }),
  'an operation is added': ({ api, list }) => set(api.paths, { '/v1/new': { get: list } }),
  'a path parameter is renamed': renameId,
  'parameters change places': ({ list }) => list.parameters.reverse(),
  'an optional parameter is added': ({ list }) => list.parameters.unshift({ in: 'query', name: 'new', schema: {} }),
  'a parameter gains a value': ({ parameter }) => parameter('sortOrder').schema.enum.unshift('NEW'),
  'a maximum rises': ({ parameter }) => set(parameter('limit').schema, { maximum: 9000 }),
  'a limit is lifted': ({ body }) => delete body.properties.name.maxLength,
  'a whole number may have decimals': ({ parameter }) => set(parameter('limit').schema, { type: 'number' }),
  'an optional input is added': ({ body }) => set(body.properties, { new: { type: 'string' } }),
  'an input becomes optional': ({ body }) => body.required.pop(),
  'an input may be null': ({ body }) => set(body.properties, { name: orNull(body.properties.name) }),
  'kinds of body change places': ({ variants }) => variants.reverse(),
  'an answer gains a field': ({ answer }) => set(answer.properties, { new: {} }) && answer.required.push('new'),
  'an answer gains a value': ({ answer }) => answer.properties.scopes.items.enum.push('new'),
  'an answer is never null': ({ answer }) =>
    set(answer.properties, { createdBy: answer.properties.createdBy.anyOf[0] }),
  'a schema moves in line': ({ list, answer }) => set(json(list.responses[200]).properties.list, { items: answer }),
  'an operation becomes public': ({ list }) => set(list, { security: [], 'x-permission': undefined }),
  'a webhook gains a field': ({ event }) => set(event.properties, { new: {} }) && event.required.push('new'),
};

test.each(Object.keys(BREAKING))('it breaks clients when %s', (name) => {
  expect(changesAfter(BREAKING[name])).not.toEqual([]);
});

test.each(Object.keys(HARMLESS))('it is harmless when %s', (name) => {
  expect(changesAfter(HARMLESS[name])).toEqual([]);
});
