import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import type { z } from 'zod';
import { MIGRATIONS } from '../../migrations/migrations.ts';
import { isFileName } from '../../platform/files/file-store.ts';
import { Problem } from '../../platform/problem.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import {
  FORMAT_VERSION,
  formatMark,
  headingOf,
  MANIFEST,
  type Manifest,
  manifestSchema,
  SUMMARY,
  type Summary,
  summarySchema,
} from './format.ts';

/** Such an entry is read whole. A backup writes about a megabyte into each, or one larger row. */
const MAX_TEXT_BYTES = 128 * MEGABYTE;

export interface Contents {
  manifest: Manifest;
  summary: Summary;
}

export interface Visitor {
  jobs?(lines: string): Promise<void>;
  rows?(table: string, lines: string): Promise<void>;
  file?(name: string, content: AsyncIterable<Buffer>): Promise<void>;
}

interface Entry {
  name: string;
  size: number;
  content: AsyncGenerator<Buffer>;
}

const refusal = (fault: string): Problem => new Problem(400, 'unusable_backup', `${fault} Nothing was restored.`);
const foreign = (): Problem => refusal('This file is not a Dealerhub backup.');
const incomplete = (): Problem => refusal('The backup is incomplete: the file ends too early.');
export const damaged = (detail: string): Problem => refusal(`The backup is damaged: ${detail}.`);
const tooNew = (release: string): Problem =>
  refusal(`A later version of Dealerhub (${release}) made this backup. Upgrade to that version first.`);

function explain(error: unknown, hasBegun: boolean): Problem {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall) return refusal(`The file cannot be read: ${message}.`);
  if (code === 'Z_BUF_ERROR') return incomplete();
  return hasBegun ? damaged(message) : foreign();
}

async function* entriesOf(file: string, hash: Hash): AsyncGenerator<Entry> {
  async function* hashed(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    } catch (error) {
      throw explain(error, true);
    }
  }

  const tar = extract();
  // An error of any of the three reaches the loop below.
  pipeline(createReadStream(file), createGunzip(), tar as unknown as NodeJS.WritableStream, () => {});
  let hasBegun = false;
  try {
    for await (const source of tar) {
      const { name, size } = source.header;
      hasBegun = true;
      const content = hashed(source as unknown as AsyncIterable<Buffer>);
      yield { name, size, content };
      for await (const _unread of content);
    }
  } catch (error) {
    throw error instanceof Problem ? error : explain(error, hasBegun);
  }
}

function textOf({ name, size, content }: Entry): Promise<string> {
  if (size > MAX_TEXT_BYTES) throw damaged(`${name} is too large`);
  return text(content);
}

function parse<Value>(schema: z.ZodType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

async function readManifest(entry: Entry): Promise<Manifest> {
  const json = entry.name === MANIFEST ? await textOf(entry) : '';
  const mark = parse(formatMark, json);
  if (!mark) throw foreign();
  if (mark.version > FORMAT_VERSION) throw tooNew(mark.release);
  const manifest = parse(manifestSchema, json);
  if (!manifest) throw damaged(`${MANIFEST} cannot be read`);
  if (!manifest.migrations.every((name) => MIGRATIONS.some((known) => known.name === name))) throw tooNew(mark.release);
  return manifest;
}

async function visit(entry: Entry, { tables }: Manifest, visitor: Visitor): Promise<void> {
  const table = /^tables\/(.+)\/\d+\.ndjson$/.exec(entry.name)?.[1];
  const file = /^files\/(.+)$/.exec(entry.name)?.[1];
  if (table && tables.some(({ name }) => name === table)) await visitor.rows?.(table, await textOf(entry));
  else if (/^jobs\/\d+\.ndjson$/.test(entry.name)) await visitor.jobs?.(await textOf(entry));
  else if (file && isFileName(file)) await visitor.file?.(file, entry.content);
  else throw damaged(`it holds ${JSON.stringify(entry.name)}, which is no part of a backup`);
}

/** Reads a backup to its end. Only when this returns is it known that what the visitor got was whole. */
export async function readArchive(file: string, visitor: Visitor = {}): Promise<Contents> {
  const hash = createHash('sha256');
  let manifest: Manifest | undefined;
  let summary: Summary | undefined;
  for await (const entry of entriesOf(file, hash)) {
    if (summary) throw damaged('it goes on after its summary');
    if (manifest && entry.name === SUMMARY) {
      const sha256 = hash.copy().digest('hex');
      summary = parse(summarySchema, await textOf(entry));
      if (summary?.sha256 !== sha256) throw damaged('its checksum does not match');
      continue;
    }
    hash.update(headingOf(entry.name, entry.size));
    if (manifest) await visit(entry, manifest, visitor);
    else manifest = await readManifest(entry);
  }
  if (!manifest) throw foreign();
  if (!summary) throw incomplete();
  return { manifest, summary };
}
