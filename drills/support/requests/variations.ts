// A request that differs from a good one in one place gets past the other checks, and reaches the code behind them.
import { ODD_DATES, ODD_NUMBERS, ODD_TEXTS } from '../../../api/src/testing/odd-values.ts';
import { resolved } from './operations.ts';
import { choicesOf, edgeValue, hasType, oddValue, otherType, validValue } from './values.ts';

/** Stands for nested arrays, which are too deep for `JSON.stringify`. */
const DEEP = 'deeply nested';
const ODD_CELLS = [...ODD_TEXTS, ...ODD_DATES, ...ODD_NUMBERS.map(String), 'x'.repeat(5000)];
const MEDIA_TYPES = [
  ...['text/plain', 'application/json', 'application/octet-stream', 'image/png', 'multipart/form-data'],
  ...['application/x-www-form-urlencoded', 'application/json; charset=utf-16', 'nonsense', undefined],
];
const HEADERS = [
  'accept',
  'accept-language',
  'accept-encoding',
  'cookie',
  'range',
  'if-match',
  'if-none-match',
  'origin',
];
const HEADER_VALUES = ['', '*', ';;q=x,', 'bytes=9-1', '"', '%', '=%', '__proto__', 'é', 'x'.repeat(4000)];

/** Every place in a value that holds something, or that could. */
function placesIn(value, described, path = []) {
  const schema = choicesOf(resolved(described)).find((choice) => hasType(value, choice));
  if (typeof value !== 'object' || !value || !schema) return [];
  const keys = Object.keys(Array.isArray(value) ? value.slice(0, 2) : { ...schema.properties, ...value });
  return keys.flatMap((key) => {
    const inner = schema.items ?? schema.properties?.[key] ?? (schema.additionalProperties || {});
    const place = { path: [...path, key], schema: inner, value: value[key] };
    return [place, ...placesIn(place.value, inner, place.path)];
  });
}

function withValueAt(whole, [key, ...rest], value) {
  const part = rest.length > 0 ? withValueAt(whole[key], rest, value) : value;
  return Array.isArray(whole) ? whole.with(key, part) : { ...whole, [key]: part };
}

function withOtherField(turn, request) {
  const { dice, operation } = turn;
  const { body, ...parts } = request;
  const places = placesIn(operation.takesFile ? parts : request, operation.schema);
  const place = dice.pick(places.filter(({ path }) => path.length > 1));
  if (!place) return request;
  const name = place.path.findLast((key) => Number.isNaN(Number(key)));
  const valid = () => validValue(turn, place.schema, name);
  const odd = () => oddValue(turn, place.schema, name, place.value);
  const wrong = () => dice.pick([undefined, null, DEEP, otherType(turn)]);
  return withValueAt(request, place.path, dice.pick([valid, valid, valid, odd, odd, odd, odd, wrong])());
}

/** Sums and periods overflow only where values that are each allowed come together. */
function withEdges(turn, request) {
  const places = placesIn(
    { query: request.query, body: turn.operation.takesFile ? undefined : request.body },
    turn.operation.schema,
  );
  return places.reduce((changed, { path, schema }) => {
    const isReference = /ID|\bids?\b|brand|offset|captcha/.test(path.join());
    const value = isReference || turn.dice.chance(0.5) ? undefined : edgeValue(turn, schema);
    return value === undefined ? changed : withValueAt(changed, path, value);
  }, request);
}

function withOtherFile({ dice }, request) {
  const file = Buffer.from(request.body);
  const at = dice.between(0, file.length);
  if (dice.chance(0.1)) return { ...request, body: file.subarray(0, at) };
  if (dice.chance(0.1)) return { ...request, body: file.fill(dice.between(0, 255), at, Math.min(at + 2, file.length)) };

  const lines = String(file).trimEnd().split('\n');
  const row = dice.between(Math.min(1, lines.length - 1), lines.length - 1);
  const separator = lines[0].includes('\t') ? '\t' : ',';
  const cells = lines[row].split(separator);
  const cell = `"${dice.pick(ODD_CELLS).replaceAll('"', '""')}"`;
  const changed = cells.with(dice.between(0, cells.length - 1), cell).join(separator);
  return { ...request, body: Buffer.from(lines.toSpliced(row, dice.between(0, 1), changed).join('\n')) };
}

export function varied(turn, request) {
  if (turn.operation.takesFile && turn.dice.chance(0.6)) return withOtherFile(turn, request);
  const atEdges = turn.dice.chance(0.3) ? withEdges(turn, request) : request;
  return atEdges === request ? withOtherField(turn, request) : atEdges;
}

const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));

/** Like `encodeURIComponent`, but a lone surrogate becomes the bytes that a careless client would send. */
const encoded = (value) =>
  asText(value)
    .split(/\p{Cs}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%80');

/** The options for `app.inject`. `replacer` sees every value of a JSON body. */
export function messageOf({ method, path, takesFile }, { params, query, headers, body }, replacer) {
  // An empty step, or one of dots, would make it the path of another operation.
  const pathname = path.replace(/\{(\w+)\}/g, (_, name) => encoded(params[name]).replace(/^\.{0,2}$/, '-'));
  const given = (fields) => Object.entries(fields).filter(([, value]) => value !== undefined);
  const pairs = given(query).flatMap(([name, value]) => [value].flat().map((item) => `${name}=${encoded(item)}`));
  const message = {
    method,
    url: `${pathname}?${pairs.join('&')}`,
    headers: Object.fromEntries(given(headers).map(([name, value]) => [name, encoded(value)])),
  };
  if (body === undefined) return message;
  message.headers['content-type'] = takesFile ? 'application/octet-stream' : 'application/json';
  const nested = '['.repeat(20_000) + ']'.repeat(20_000);
  return { ...message, body: takesFile ? body : JSON.stringify(body, replacer).replace(`"${DEEP}"`, nested) };
}

/** The same message, broken below the level of its fields. */
export function malformed({ dice }, message) {
  const { method, url, headers, body = '{}' } = message;
  const withHeader = (name, value) => ({ headers: { ...headers, [name]: value } });
  const withBody = (other) => ({ headers: { 'content-type': 'application/json', ...headers }, body: other });
  const firstPair = url.split(/[?&]/)[1] || 'brand=a';
  const inHead = [
    { url: `${url}&${firstPair}&${firstPair}` },
    { url: `${url}&${dice.pick(['__proto__=a', 'constructor[prototype]=a', '%', 'q=%ff', '%00=a', '=&='])}` },
    withHeader(dice.pick(HEADERS), dice.pick(HEADER_VALUES)),
  ];
  const inBody = [
    { ...withHeader('content-type', dice.pick(MEDIA_TYPES)), body },
    withBody(body.slice(0, dice.between(0, body.length - 1))),
    withBody(String(body).replace('{', dice.pick(['{"__proto__":{"a":1},', '{"constructor":1,', '{"\\u0000":1,']))),
    withBody(dice.pick(['null', '[]', '{}', '"a"', '1e999', '', Buffer.from([0xff, 0xfe])])),
    { headers: {}, body: undefined },
  ];
  return { ...message, ...dice.pick(method === 'GET' ? inHead : [...inHead, ...inBody]) };
}
