import { z } from 'zod';
import { ignoringReadOnly, line } from '../../http/fields.ts';

export const term = z
  .object({ code: z.string(), name: z.string() })
  .meta({ id: 'Term', description: 'A tier, category or service, named in the requested language.' });
export type Term = z.infer<typeof term>;

export const vocabularyTerm = z
  .object({
    code: z.string(),
    parentCode: z.string().nullable(),
    names: z.record(z.string(), z.string()).describe('By language. One that is missing falls back to English.'),
    usage: z
      .object({ stores: z.int(), partners: z.int(), locators: z.int(), children: z.int() })
      .describe('What has this term. It can be deleted once all are 0.'),
  })
  .meta({ id: 'VocabularyTerm' });
export type VocabularyTerm = z.infer<typeof vocabularyTerm>;

export const KINDS = { tiers: 'TIER', categories: 'CATEGORY', services: 'SERVICE' } as const;

export const vocabularyParams = z.object({
  vocabulary: z.enum(['tiers', 'categories', 'services']).meta({ examples: ['categories'] }),
});

const knownCode = line(100).toUpperCase();

export const termParams = vocabularyParams.extend({ code: knownCode.meta({ examples: ['BAR'] }) });

const editable = z.strictObject({
  names: z
    .record(z.string().regex(/^[a-z]{2,3}$/), line(100).min(1))
    .refine((names) => Object.keys(names).length > 0, { error: 'Give at least one name', params: { code: 'required' } })
    .refine((names) => Object.keys(names).length <= 100, 'At most 100 languages')
    .describe('By language. They replace the former names.'),
  parentCode: knownCode.nullish().describe('For a category: the one that it belongs to'),
});

export const newTerm = editable.extend({
  code: knownCode
    .regex(/^[A-Z0-9_]{1,60}$/, 'Up to 60 letters, digits and underscores')
    .describe('It cannot be changed'),
});
export type NewTerm = z.infer<typeof newTerm>;

export const termPatch = ignoringReadOnly(editable.partial(), vocabularyTerm);
export type TermPatch = z.infer<typeof termPatch>;

export const termOrder = z.strictObject({ codes: z.array(knownCode).max(10_000).describe('Every code, once') });
