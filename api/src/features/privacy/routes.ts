import { type Api, securedOperation } from '../../http/api.ts';
import { listOf, wholeList } from '../../http/fields.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { confirmedUser } from '../accounts/current-password.ts';
import { CONSUMERS_ONLY, consumerOperation } from '../consumer-accounts/consumers-only.ts';
import { erasePerson } from './erase-person.ts';
import { exportPerson } from './export-person.ts';
import { chooseRecords, findPerson, ownRecords } from './find-person.ts';
import { findRecords } from './find-records.ts';
import {
  type DataSummary,
  dataSummary,
  erasureOrder,
  ownErasure,
  type PersonalRecord,
  personalRecord,
  personChoice,
  recordsQuery,
} from './schemas.ts';
import { summarize } from './summarize.ts';

const ZIP = 'application/zip';
const EXPORT_NAME = 'personal-data.zip';

const RECORD: PersonalRecord = {
  kind: 'CONSUMER',
  id: 5,
  name: 'Alex Example',
  email: 'alex@example.com',
  city: 'Berlin',
  holder: 'Example Electronics',
  createdAt: '2026-05-04T09:30:00.000Z',
};
const SUMMARY: DataSummary = {
  names: ['Alex Example'],
  counts: { accounts: 1, consumers: 1, sales: 2, projects: 0, claims: 0, leads: 1, subscriptions: 1 },
  openSales: 0,
  obstacle: null,
  incomplete: false,
};

function ownRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/consumer/personal-data',
    {
      ...CONSUMERS_ONLY,
      schema: {
        ...consumerOperation('summarizeOwnData', 'Count what is stored about oneself', { response: SUMMARY }),
        response: { 200: dataSummary },
      },
    },
    async ({ actor }) => summarize(await findPerson(db, actor, await ownRecords(db, actor))),
  );

  api.get(
    '/v1/consumer/personal-data/export',
    {
      ...CONSUMERS_ONLY,
      config: FORM_LIMIT,
      schema: {
        ...consumerOperation('exportOwnData', 'Download it, with files and certificates', { response: '(the ZIP)' }),
        response: fileResponse(ZIP),
      },
    },
    async ({ actor }, reply) =>
      sendFile(reply, EXPORT_NAME, ZIP, await exportPerson(platform, actor, await ownRecords(db, actor))),
  );

  api.post(
    '/v1/consumer/personal-data/erase',
    {
      ...CONSUMERS_ONLY,
      config: FORM_LIMIT,
      schema: {
        ...consumerOperation('eraseOwnData', 'Erase it for good, with the account', {
          request: { currentPassword: 'Four-classes-8' },
          response: SUMMARY,
        }),
        body: ownErasure,
        response: { 200: dataSummary },
      },
    },
    async ({ actor, sessionId, body }) => {
      await confirmedUser(db, { actor, sessionId }, body.currentPassword);
      return inTransaction(db, async (tx) => erasePerson(tx, actor, await ownRecords(tx, actor), body, clock()));
    },
  );
}

/** A person is named in a body, so that no proxy logs whom a request was about. */
function staffRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  const operation = (operationId: string, summary: string, response: unknown) =>
    securedOperation('privacy.manage', 'Privacy', operationId, summary, { request: { email: RECORD.email }, response });

  api.get(
    '/v1/privacy/records',
    {
      schema: {
        ...securedOperation('privacy.manage', 'Privacy', 'findPersonalRecords', 'Find the records that name a person', {
          response: wholeList([RECORD]),
        }),
        querystring: recordsQuery,
        response: { 200: listOf(personalRecord) },
      },
    },
    async ({ actor, query }) => {
      const source = findRecords(db, actor, query);
      return { list: await source.page(query.offset, query.limit), total: await source.total() };
    },
  );

  api.post(
    '/v1/privacy/summary',
    {
      schema: {
        ...operation('summarizePersonalData', 'Count what an export or an erasure would cover', SUMMARY),
        body: personChoice,
        response: { 200: dataSummary },
      },
    },
    async ({ actor, body }) => summarize(await findPerson(db, actor, await chooseRecords(db, actor, body))),
  );

  api.post(
    '/v1/privacy/export',
    {
      schema: {
        ...operation('exportPersonalData', "Download a person's data, files and certificates", '(the ZIP)'),
        body: personChoice,
        response: fileResponse(ZIP),
      },
    },
    async ({ actor, body }, reply) =>
      sendFile(reply, EXPORT_NAME, ZIP, await exportPerson(platform, actor, await chooseRecords(db, actor, body))),
  );

  api.post(
    '/v1/privacy/erase',
    {
      schema: {
        ...operation('erasePersonalData', 'Erase a person for good', SUMMARY),
        body: erasureOrder,
        response: { 200: dataSummary },
      },
    },
    ({ actor, body }) =>
      inTransaction(db, async (tx) => erasePerson(tx, actor, await chooseRecords(tx, actor, body), body, clock())),
  );
}

export function privacyRoutes(api: Api, platform: Platform): void {
  ownRoutes(api, platform);
  staffRoutes(api, platform);
}
