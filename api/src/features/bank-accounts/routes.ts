import { z } from 'zod';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, email, idParams, languageQuery, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { invalidInput } from '../../platform/problem.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { directoryRoutes } from './directory/routes.ts';
import { EXAMPLE_ACCOUNT, EXAMPLE_DETAILS, exampleAccount } from './examples.ts';
import { accountInReach, findAccounts, readAccount } from './find-accounts.ts';
import { drawLetter } from './letter.ts';
import { mailLetter } from './mail-letter.ts';
import { beforeFileChange, submitLetter } from './move-account.ts';
import { changeInReach, saveAccount } from './save-account.ts';
import { accountsQuery, bankAccount, bankAccountDetails, newBankAccount, tanRequest, tanSent } from './schemas.ts';
import { aboutAccount } from './tables.ts';
import { sendTan } from './tan.ts';
import { verificationRoutes } from './verification-routes.ts';

const TAG = 'Bank accounts';
const PERMISSION = 'bankAccounts.write';

export function bankAccountRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  directoryRoutes(api, platform);
  verificationRoutes(api, platform);

  api.get(
    '/v1/bank-accounts',
    {
      schema: {
        ...securedOperation(PERMISSION, TAG, 'listBankAccounts', "List partners' bank accounts", {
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

  api.post(
    '/v1/bank-accounts',
    {
      schema: {
        ...securedOperation(PERMISSION, TAG, 'saveBankAccount', "Set or replace a partner's account with a brand", {
          request: EXAMPLE_DETAILS,
          response: exampleAccount('AWAITING_LETTER'),
        }),
        querystring: brandQuery,
        body: newBankAccount,
        response: { 201: bankAccountDetails },
      },
    },
    async ({ actor, query, body }, reply) => {
      const id = await inTransaction(db, (tx) => saveAccount(tx, config, actor, query.brand, body, clock()));
      if (!id)
        throw invalidInput([
          { pointer: '/tan', code: 'bad_verification_code', detail: 'The TAN is wrong or has expired' },
        ]);
      return reply.status(201).send(await readAccount(db, actor, id));
    },
  );

  api.post(
    '/v1/bank-accounts/tan',
    {
      config: FORM_LIMIT,
      schema: {
        ...securedOperation(PERMISSION, TAG, 'requestBankAccountTan', 'Get a TAN for changing to this IBAN', {
          request: { iban: EXAMPLE_DETAILS.iban },
          response: { channel: 'EMAIL' },
        }),
        querystring: brandQuery,
        body: tanRequest,
        response: { 200: tanSent },
      },
    },
    async ({ actor, query, body }) => ({
      channel: await sendTan(platform, actor, await changeInReach(db, actor, query.brand, body)),
    }),
  );

  api.get(
    '/v1/bank-accounts/:id',
    {
      schema: {
        ...securedOperation(PERMISSION, TAG, 'getBankAccount', 'Get an account with its full IBAN', {
          response: exampleAccount('VERIFIED'),
        }),
        params: idParams,
        response: { 200: bankAccountDetails },
      },
    },
    ({ actor, params }) => readAccount(db, actor, params.id),
  );

  api.get(
    '/v1/bank-accounts/:id/letter',
    {
      schema: {
        ...securedOperation(PERMISSION, TAG, 'downloadIdentificationLetter', 'Download the letter to sign', {
          response: '(the PDF)',
        }),
        params: idParams,
        querystring: languageQuery,
        response: fileResponse('application/pdf'),
      },
    },
    async ({ actor, params, query }, reply) => {
      const letter = await drawLetter(db, await accountInReach(db, actor, params.id), query.language);
      return sendFile(reply, letter.filename, letter.contentType, letter.content);
    },
  );

  api.post(
    '/v1/bank-accounts/:id/letter/mailings',
    {
      config: FORM_LIMIT,
      schema: {
        ...securedOperation(PERMISSION, TAG, 'mailIdentificationLetter', 'Mail the letter to whoever signs it', {
          request: { email: 'director@example.com', language: 'de' },
        }),
        params: idParams,
        body: z.strictObject({ email, ...languageQuery.shape }),
        response: NO_CONTENT,
      },
    },
    async ({ actor, params, body }, reply) => {
      await inTransaction(db, (tx) => mailLetter(tx, config, actor, params.id, body, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/bank-accounts/:id/submit',
    {
      schema: {
        ...securedOperation(PERMISSION, TAG, 'submitBankAccount', 'Confirm that the uploaded letter is signed', {
          response: exampleAccount('SUBMITTED'),
        }),
        params: idParams,
        response: { 200: bankAccountDetails },
      },
    },
    async ({ actor, params }) => {
      await inTransaction(db, (tx) => submitLetter(tx, actor, params.id, clock()));
      return readAccount(db, actor, params.id);
    },
  );

  attachmentRoutes(api, platform, {
    name: 'BankAccount',
    tag: TAG,
    path: '/v1/bank-accounts/:id',
    permissions: { read: PERMISSION, write: PERMISSION },
    about: aboutAccount,
    checkReading: accountInReach,
    beforeChange: beforeFileChange,
  });
}
