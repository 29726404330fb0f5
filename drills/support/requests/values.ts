// Values for a JSON schema. Each function takes a `turn`: the `operation`, the `dice`, and what the caller has come to `know`.
import fc from 'fast-check';
import { ODD_DATES, ODD_NUMBERS, ODD_TEXTS } from '../../../api/src/testing/odd-values.ts';
import { resolved } from './operations.ts';

const ANY_TEXT = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
const WORD = fc.stringMatching(/^[a-z]{4,10}$/);
const ANY_JSON = fc.jsonValue({ maxDepth: 2 });
const OTHER_TYPES = [null, true, 1, 'text', [], [null], [[]], {}, { a: 1 }];
const DAY_MS = 86_400_000;

export const choicesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.map(resolved).flatMap(choicesOf) ?? [schema];

const typeOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

export const hasType = (value, { type = typeOf(value) }) =>
  [type].flat().includes(typeOf(value)) || (type === 'integer' && Number.isInteger(value));

const fits = (value, schema) =>
  hasType(value, schema) &&
  !(value < schema.minimum || value > schema.maximum || value.length > schema.maxLength) &&
  (!schema.enum || schema.enum.includes(value)) &&
  (!schema.pattern || new RegExp(schema.pattern, 'u').test(value));

const dateIn = (format, date) => (format === 'date' ? date : `${date}T23:59:59.999Z`);

function validText({ dice }, schema, name) {
  const { format, pattern, minLength = 0, maxLength = 200 } = schema;
  if (format?.startsWith('date')) {
    return dateIn(format, new Date(Date.now() + dice.between(-400, 400) * DAY_MS).toISOString().slice(0, 10));
  }
  if (format === 'uuid') return dice.draw(fc.uuid());
  if (format === 'uri' || /url$|homepage/i.test(name)) return `http://127.0.0.1/${dice.draw(WORD)}`;
  if (/email/i.test(name)) return `${dice.draw(WORD)}@example.com`;
  if (pattern && !pattern.includes('\\p')) return dice.draw(fc.stringMatching(new RegExp(pattern)));
  return dice
    .draw(dice.chance(0.7) ? WORD : ANY_TEXT)
    .padEnd(minLength, 'x')
    .slice(0, maxLength);
}

function validObject(turn, { properties = {}, required = [], additionalProperties, propertyNames }, name) {
  const names = Object.keys(properties);
  const given = names.filter((key) => required.includes(key) || turn.dice.chance(Math.min(0.3, 1.5 / names.length)));
  const value = Object.fromEntries(given.map((key) => [key, validValue(turn, properties[key], key)]));
  if (!propertyNames) return value;
  return { ...value, [validValue(turn, propertyNames, 'key')]: validValue(turn, additionalProperties, name) };
}

/** An ordinary value, taken from earlier answers where one of them fits. */
export function validValue(turn, described, name = '') {
  const { dice, known, operation } = turn;
  const schema = dice.pick(choicesOf(resolved(described)));
  const seen = [...known.valuesOf(name, operation), ...(schema.examples ?? [])].filter((value) => fits(value, schema));
  if (seen.length > 0 && dice.chance(0.85)) return dice.pick(seen);
  if (schema.enum) return dice.pick(schema.enum);

  const { minimum = 1, maximum = 40, minItems = 1, maxItems = 3 } = schema;
  switch (dice.pick([schema.type].flat())) {
    case 'object':
      return validObject(turn, schema, name);
    case 'array':
      return Array.from({ length: dice.between(minItems, Math.max(minItems, Math.min(maxItems, 3))) }, () =>
        validValue(turn, schema.items ?? {}, name),
      );
    case 'string':
      return validText(turn, schema, name);
    case 'integer':
    case 'number':
      return Math.max(minimum, Math.min(maximum, dice.between(1, 40)));
    case 'boolean':
      return dice.chance(0.5);
    case 'null':
      return null;
    default:
      return dice.draw(ANY_JSON);
  }
}

/** A value of the right type that is at the edge of what the schema allows, or beyond it. */
export function oddValue(turn, described, name, present) {
  const { dice } = turn;
  const schema = dice.pick(choicesOf(resolved(described)));
  const usual = present ?? validValue(turn, schema, name);
  if (schema.format?.startsWith('date')) return dateIn(schema.format, dice.pick(ODD_DATES));
  if (typeof usual === 'number') {
    const bounds = [schema.minimum, schema.maximum].filter(Number.isFinite);
    return dice.pick(bounds.length > 0 && dice.chance(0.6) ? bounds : ODD_NUMBERS);
  }
  if (typeof usual === 'string') {
    const odd = dice.pick(ODD_TEXTS);
    const longest = Math.min(schema.maxLength ?? 20_000, 100_000);
    return dice.pick([odd, odd, usual + odd, usual.padEnd(longest, odd || 'x'), usual.padEnd(longest + 1, 'x')]);
  }
  if (Array.isArray(usual)) {
    return dice.pick([[], [...usual, ...usual], Array(Math.min(schema.maxItems ?? 100, 100)).fill(usual[0])]);
  }
  return schema.propertyNames ? { ...usual, [dice.pick(ODD_TEXTS)]: Object.values(usual)[0] } : otherType(turn);
}

/** The most or the least that the schema allows, if it is one of a number, a date or a free text. */
export function edgeValue({ dice }, described) {
  const [{ type, format, pattern, enum: choices, minimum = 0, maximum = 1e308, maxLength }] = choicesOf(
    resolved(described),
  );
  if (format?.startsWith('date'))
    return dateIn(format, dice.pick(['9999-12-31', '9999-12-31', '1900-01-01', '0000-01-01']));
  if (type === 'integer' || type === 'number') return dice.pick([maximum, maximum, minimum]);
  const isFreeText = type === 'string' && maxLength >= 30 && !format && !pattern && !choices;
  return isFreeText && dice.chance(0.3) ? ''.padEnd(maxLength, dice.pick(['ﷺ', '日本', 'W', '\\', '%_'])) : undefined;
}

export const otherType = ({ dice }) => dice.pick(OTHER_TYPES);
