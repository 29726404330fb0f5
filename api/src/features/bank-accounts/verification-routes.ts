import { type Api, securedOperation } from '../../http/api.ts';
import { id, idParams, numeric, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import { openPrivateFile } from '../../platform/files/private-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { storedFile } from '../attachments/routes.ts';
import { EXAMPLE_ACCOUNT, exampleVerification } from './examples.ts';
import { accountInReach, findAccounts, readVerification } from './find-accounts.ts';
import { decideAccount } from './move-account.ts';
import { accountsQuery, bankAccount, bankVerification, decision } from './schemas.ts';
import { aboutAccount } from './tables.ts';

const TAG = 'Bank accounts';

/** The same accounts as reviewers see them, who may decide on an account but not change it. */
export function verificationRoutes(api: Api, { config, db, files, clock }: Platform): void {
  api.get(
    '/v1/bank-verifications',
    {
      schema: {
        ...securedOperation('reviews.write', TAG, 'listBankVerifications', 'List accounts for review', {
          response: wholeList([EXAMPLE_ACCOUNT]),
        }),
        querystring: accountsQuery,
        response: listResponse(bankAccount),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, {
        name: 'bank-accounts',
        item: bankAccount,
        source: await findAccounts(db, actor, query),
      }),
  );

  api.get(
    '/v1/bank-verifications/:id',
    {
      schema: {
        ...securedOperation('reviews.write', TAG, 'getBankVerification', 'Get an account for review', {
          response: exampleVerification('SUBMITTED'),
        }),
        params: idParams,
        response: { 200: bankVerification },
      },
    },
    ({ actor, params }) => readVerification(db, actor, params.id),
  );

  api.get(
    '/v1/bank-verifications/:id/files/:fileID',
    {
      schema: {
        ...securedOperation('reviews.write', TAG, 'downloadBankVerificationFile', 'Download a signed letter', {
          response: '(the file)',
        }),
        params: idParams.extend({ fileID: numeric(id) }),
        response: fileResponse('*/*'),
      },
    },
    async ({ actor, params }, reply) => {
      const account = await accountInReach(db, actor, params.id);
      const file = await storedFile(db, aboutAccount(account.id), params.fileID);
      return sendFile(reply, file.name, file.mediaType, await openPrivateFile(files, file.fileKey));
    },
  );

  api.post(
    '/v1/bank-verifications/:id/status',
    {
      schema: {
        ...securedOperation('reviews.write', TAG, 'decideBankAccount', 'Verify or reject, or set the status by hand', {
          request: { status: 'VERIFIED' },
          response: exampleVerification('VERIFIED'),
        }),
        params: idParams,
        body: decision,
        response: { 200: bankVerification },
      },
    },
    async ({ actor, params, body }) => {
      await inTransaction(db, (tx) => decideAccount(tx, config, actor, params.id, body, clock()));
      return readVerification(db, actor, params.id);
    },
  );
}
