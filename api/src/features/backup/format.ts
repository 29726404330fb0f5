import { z } from 'zod';

/*
 * A backup is a gzipped tar file with these entries, in this order. docs/backup.md describes them.
 *
 *   manifest.json
 *   jobs/<n>.ndjson
 *   tables/<table>/<n>.ndjson
 *   files/<name in the file store>
 *   summary.json
 *
 * Every later release must read what this one writes. Raise the version for a change that this one would misread.
 */
export const FORMAT = 'dealerhub-backup';
export const FORMAT_VERSION = 1;

export const MANIFEST = 'manifest.json';
export const SUMMARY = 'summary.json';

/** The part of the manifest that all versions share. */
export const formatMark = z.object({ format: z.literal(FORMAT), version: z.int().positive(), release: z.string() });

export const manifestSchema = formatMark.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** A row is an array with a value for each of these columns: null, or PostgreSQL's text form. */
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), lastValue: z.string().regex(/^-?\d+$/) })),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const summarySchema = z.object({
  rows: z.record(z.string(), z.int()),
  jobs: z.int(),
  files: z.int(),
  /** Of the heading and the content of each entry before the summary. */
  sha256: z.string(),
});
export type Summary = z.infer<typeof summarySchema>;

export const headingOf = (name: string, size: number): string => `${name}\n${size}\n`;
