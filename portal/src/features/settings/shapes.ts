import type { Setting } from './layout.ts';

export interface JsonSchema {
  type?: string;
  format?: string;
  enum?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

export type Kind =
  'flag' | 'choice' | 'color' | 'uri' | 'email' | 'text' | 'number' | 'countries' | 'numbers' | 'words' | 'json';

export interface Shape {
  kind: Kind;
  nullable: boolean;
  /** Of the value or, for a list, of its items. */
  schema: JsonSchema;
}

const isNumber = (schema?: JsonSchema): boolean => schema?.type === 'number' || schema?.type === 'integer';

function kindOf(schema: JsonSchema): Kind {
  const { type, format, items } = schema;
  if (type === 'boolean') return 'flag';
  if (isNumber(schema)) return 'number';
  if (type === 'string' && schema.enum) return 'choice';
  if (type === 'string') return format === 'color' || format === 'uri' || format === 'email' ? format : 'text';
  if (items?.format === 'country') return 'countries';
  if (items?.type === 'string' && !items.enum) return 'words';
  return isNumber(items) ? 'numbers' : 'json';
}

/** Which input fits a setting. Whatever has no better one is edited as JSON. */
export function shapeOf(setting: Setting): Shape {
  const options = (setting.schema as JsonSchema).anyOf ?? [setting.schema as JsonSchema];
  const [schema = {}, another] = options.filter(({ type }) => type !== 'null');
  return {
    kind: another ? 'json' : kindOf(schema),
    nullable: options.some(({ type }) => type === 'null'),
    schema: schema.items ?? schema,
  };
}

/** What a setting's input holds for a value. */
export function toInput({ kind }: Shape, value: unknown): unknown {
  if (kind === 'json') return JSON.stringify(value, null, 2);
  if (kind === 'numbers' || kind === 'words') return ((value ?? []) as unknown[]).join(', ');
  return value ?? (kind === 'countries' ? [] : '');
}

function parsedOrAsTyped(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The API names the fault.
    return text;
  }
}

export function toValue({ kind, nullable }: Shape, input: unknown): unknown {
  const text = `${input ?? ''}`.trim();
  if (nullable && text === '') return null;
  if (kind === 'json') return parsedOrAsTyped(text);
  const words = text.normalize('NFKC').match(/[^\s,;、]+/g) ?? [];
  if (kind === 'words') return words;
  if (kind === 'numbers') return words.map(Number);
  if (kind === 'uri' && !text.includes(':')) return `https://${text}`;
  if (kind === 'number' && text !== '') return Number(text);
  return typeof input === 'string' ? text : input;
}
