import { sql } from 'kysely';
import { z } from 'zod';
import { type Api, securedOperation } from '../../../http/api.ts';
import { wholeList } from '../../../http/fields.ts';
import { containsWords, listQuery, listResponse, queryList, sendList } from '../../../http/lists.ts';
import { FILE_UPLOAD, fileBody } from '../../../http/uploads.ts';
import { inTransaction } from '../../../platform/database/db.ts';
import type { Platform } from '../../../platform/platform.ts';
import { MEGABYTE } from '../../../platform/sizes.ts';
import { ibanField } from '../iban.ts';
import { findBank } from './find-bank.ts';
import { importBanks } from './import-banks.ts';
import { readBanks } from './read-banks.ts';
import { bank, importQuery, importReport } from './schemas.ts';

const TAG = 'Bank accounts';
const EXAMPLE = { country: 'DE', bankCode: '37040044', bic: 'COBADEFFXXX', name: 'Commerzbank' };
const SORTS = { CODE: sql`country || bank_code`, NAME: 'name' };

export function directoryRoutes(api: Api, { db, clock }: Platform): void {
  // A POST, so that no proxy's log gets the IBAN.
  api.post(
    '/v1/banks/lookup',
    {
      schema: {
        ...securedOperation('profile', TAG, 'lookUpBank', 'Check an IBAN and find its bank', {
          request: { iban: 'DE89 3704 0044 0532 0130 00' },
          response: { valid: true, bank: EXAMPLE },
        }),
        body: z.strictObject({ iban: z.string().max(100) }),
        response: { 200: z.object({ valid: z.boolean(), bank: bank.nullable() }) },
      },
    },
    async ({ body }) => {
      const { data: iban } = ibanField.safeParse(body.iban);
      return iban ? { valid: true, bank: (await findBank(db, iban)) ?? null } : { valid: false, bank: null };
    },
  );

  api.get(
    '/v1/banks',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'listBanks', 'List the bank directory', {
          response: wholeList([EXAMPLE]),
        }),
        querystring: listQuery(['CODE', 'NAME'], 'CODE_ASC'),
        response: listResponse(bank),
      },
    },
    ({ query }, reply) => {
      const columns = ['country', 'bankCode', 'bic', 'name'] as const;
      const matches = db
        .selectFrom('banks')
        .select(columns)
        .where(containsWords(query.q, [...columns]));
      const source = queryList(matches, { sorts: SORTS, sortOrder: query.sortOrder, id: 'bankCode' }, (rows) => rows);
      return sendList(reply, query, { name: 'banks', item: bank, source });
    },
  );

  api.post(
    '/v1/banks/import',
    {
      bodyLimit: 20 * MEGABYTE,
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('installation.manage', TAG, 'importBanks', 'Import banks from XLSX, CSV or TSV', {
          request: '(the file)',
          response: {
            created: 1,
            updated: 0,
            unchanged: 0,
            rejected: [],
            skippedSheets: [],
            preview: [{ ...EXAMPLE, row: 2, deleted: false }],
          },
        }),
        ...FILE_UPLOAD,
        querystring: importQuery,
        body: fileBody,
        response: { 200: importReport },
      },
    },
    async ({ actor, query, body }) => {
      const file = await readBanks(body, query.encoding);
      return inTransaction(db, (tx) => importBanks(tx, actor, file, query.dryRun, clock()));
    },
  );
}
