import { z } from 'zod';

export const term = z
  .object({ code: z.string(), name: z.string() })
  .meta({ id: 'Term', description: 'A tier, category or service, named in the requested language.' });
export type Term = z.infer<typeof term>;
