import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { publicUrl } from '../config.ts';
import type { Api } from '../http/api.ts';
import { ALWAYS_FORBIDDEN } from '../http/security-headers.ts';
import { packagePath } from '../platform/package-files.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound } from '../platform/problem.ts';
import { calculatorPage, mailboxPage, shopPage } from './pages.ts';

const EXAMPLES = packagePath('examples');
const EXAMPLE_HOST = 'https://dealerhub.example';
const EXAMPLE_TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const HTML = 'text/html; charset=utf-8';
const STYLES_ONLY = `default-src 'none'; style-src 'unsafe-inline'; ${ALWAYS_FORBIDDEN}`;

/** Stand-ins for what a real brand has elsewhere: inboxes, shops, a calculator and a website. */
export function demoRoutes(app: Api, { config, db }: Platform): void {
  function page(path: string, render: (query: Record<string, unknown>) => string | Promise<string>): void {
    app.get(path, { schema: { hide: true } }, async ({ query }, reply) =>
      reply
        .type(HTML)
        .header('content-security-policy', STYLES_ONLY)
        .send(await render(query as Record<string, unknown>)),
    );
  }
  page('/-/mailbox', () => mailboxPage(db));
  page('/-/demo/shop', (query) => shopPage(db, query));
  page('/-/demo/calculator', calculatorPage);

  app.get(
    '/-/examples/:file',
    { schema: { hide: true, params: z.object({ file: z.string() }) } },
    async ({ params: { file } }, reply) => {
      const type = EXAMPLE_TYPES[extname(file)];
      if (!type || !(await readdir(EXAMPLES)).includes(file)) throw notFound('example');
      const source = await readFile(join(EXAMPLES, file), 'utf8');
      return reply
        .type(`${type}; charset=utf-8`)
        .removeHeader('content-security-policy')
        .send(source.replaceAll(EXAMPLE_HOST, publicUrl(config)));
    },
  );
}
