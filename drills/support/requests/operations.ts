import { contract } from '../../../api/src/testing/contract.ts';

export const resolved = (schema) =>
  schema?.$ref ? contract.components.schemas[schema.$ref.split('/').at(-1)] : schema;

function parametersIn(place, parameters) {
  const own = parameters.filter((parameter) => parameter.in === place);
  return {
    type: 'object',
    properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
    required: own.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** A request is one value, `{ params, query, headers, body }`, so that one schema describes all of it. */
function operationOf(method, path, { operationId, parameters = [], requestBody, 'x-permission': permission }) {
  const [mediaType, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const takesFile = Boolean(mediaType) && mediaType !== 'application/json';
  const properties = {
    params: parametersIn('path', parameters),
    query: parametersIn('query', parameters),
    headers: parametersIn('header', parameters),
    ...(content && !takesFile && { body: content.schema }),
  };
  const schema = { type: 'object', properties, required: Object.keys(properties) };
  return {
    name: `${method} ${path}`,
    method,
    path,
    operationId,
    permission,
    takesFile,
    schema,
    example: content?.example,
  };
}

export const OPERATIONS = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => operationOf(method.toUpperCase(), path, operation)),
);

function page(address) {
  const [path, query = ''] = address.split('?');
  const parameter = (place) => (name) => ({
    name,
    in: place,
    required: place === 'path',
    schema: { type: /^(id|part|page|expires)$/.test(name) ? 'integer' : 'string' },
  });
  const parameters = [
    ...(path.match(/(?<=\{)\w+/g) ?? []).map(parameter('path')),
    ...['language', 'brand', ...query.split('&').filter(Boolean)].map(parameter('query')),
  ];
  return operationOf('GET', path, { parameters });
}

/** What the server shows besides its API. */
export const PAGES = [
  '/?router',
  '/{brand}?router',
  '/{brand}/{name}',
  '/portal/{name}',
  '/portal/assets/{name}',
  '/dealers/{id}',
  '/dealers/{id}/{name}',
  '/dealers/sitemap.xml?part',
  '/robots.txt',
  '/widget.js',
  '/verify/{verifyToken}',
  '/contests/{slug}',
  '/contests/{slug}/ranking?secret&page&q&country',
  '/contests/{slug}/regions.svg',
  '/-/contest-files/{id}?expires&signature',
  '/-/pages/{brand}/{kind}',
  '/-/files/{name}',
  '/-/map/{name}',
  '/-/ready',
  '/-/metrics',
  '/-/mailbox',
  '/-/demo/shop?token',
  '/-/demo/calculator',
  '/-/examples/{name}',
  '/docs/static/{name}',
].map(page);
