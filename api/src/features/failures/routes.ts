import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import { retryJobs } from '../../platform/jobs/failed-jobs.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { discardFailedJob, findFailedJobs } from './failed-jobs.ts';
import {
  type FailedJob,
  failedJob,
  failedJobsQuery,
  jobParams,
  mailFilter,
  retried,
  type UnsentMail,
  unsentMail,
  unsentMailsQuery,
} from './schemas.ts';
import { discardUnsentMail, findUnsentMails, retryUnsentMails } from './unsent-mails.ts';

const TAG = 'Mail and jobs';
const RETRIED = { response: { retried: 3 } };

const MAIL: UnsentMail = {
  id: 812,
  brand: 'default',
  to: 'shop@example.com',
  subject: 'New enquiry from Alex Example',
  status: 'REFUSED',
  error: '550 5.1.1 No such user',
  createdAt: '2026-05-04T09:30:00.000Z',
  lastAttemptAt: '2026-05-04T09:30:01.000Z',
};

const JOB: FailedJob = {
  id: 5120,
  name: 'refresh-brand-listings',
  payload: { brandID: 1 },
  error: 'Connection terminated unexpectedly',
  attempts: 2,
  createdAt: '2026-05-04T09:30:00.000Z',
  nextAttemptAt: '2026-05-04T09:30:10.000Z',
};

function unsentMailRoutes(api: Api, { config, db, clock }: Platform): void {
  api.get(
    '/v1/unsent-mails',
    {
      schema: {
        ...securedOperation('brands.write', TAG, 'listUnsentMails', 'List the mail that has not gone out', {
          response: wholeList([MAIL]),
        }),
        querystring: unsentMailsQuery,
        response: listResponse(unsentMail),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findUnsentMails(db, config, actor, query);
      return sendList(reply, query, { name: 'unsent-mails', item: unsentMail, source });
    },
  );

  api.post(
    '/v1/unsent-mails/retry',
    {
      schema: {
        ...securedOperation('brands.write', TAG, 'retryUnsentMails', 'Try all unsent mail again', RETRIED),
        querystring: mailFilter,
        response: { 200: retried },
      },
    },
    async ({ actor, query }) => ({
      retried: await inTransaction(db, (tx) => retryUnsentMails(tx, config, actor, query)),
    }),
  );

  api.post(
    '/v1/unsent-mails/:id/retry',
    {
      schema: {
        ...securedOperation('brands.write', TAG, 'retryUnsentMail', 'Try an unsent mail again'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => retryUnsentMails(tx, config, actor, params));
      return reply.status(204).send();
    },
  );

  api.delete(
    '/v1/unsent-mails/:id',
    {
      schema: {
        ...securedOperation('brands.write', TAG, 'discardUnsentMail', 'Discard an unsent mail'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => discardUnsentMail(tx, config, actor, params.id, clock()));
      return reply.status(204).send();
    },
  );
}

/** A job may work for every brand, so jobs are the system administrators' alone. */
function failedJobRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/failed-jobs',
    {
      schema: {
        ...securedOperation('installation.manage', TAG, 'listFailedJobs', 'List the jobs whose last attempt failed', {
          response: wholeList([JOB]),
        }),
        querystring: failedJobsQuery,
        response: listResponse(failedJob),
      },
    },
    ({ query }, reply) =>
      sendList(reply, query, { name: 'failed-jobs', item: failedJob, source: findFailedJobs(db, query) }),
  );

  api.post(
    '/v1/failed-jobs/retry',
    {
      schema: {
        ...securedOperation('installation.manage', TAG, 'retryFailedJobs', 'Run all failed jobs again', RETRIED),
        response: { 200: retried },
      },
    },
    async () => ({ retried: await retryJobs(db) }),
  );

  api.post(
    '/v1/failed-jobs/:id/retry',
    {
      schema: {
        ...securedOperation('installation.manage', TAG, 'retryFailedJob', 'Run a failed job again'),
        params: jobParams,
        response: NO_CONTENT,
      },
    },
    async ({ params }, reply) => {
      if ((await retryJobs(db, params.id)) === 0) throw notFound('job');
      return reply.status(204).send();
    },
  );

  api.delete(
    '/v1/failed-jobs/:id',
    {
      schema: {
        ...securedOperation('installation.manage', TAG, 'discardFailedJob', 'Discard a failed job'),
        params: jobParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => discardFailedJob(tx, actor, params.id, clock()));
      return reply.status(204).send();
    },
  );
}

export function failureRoutes(api: Api, platform: Platform): void {
  unsentMailRoutes(api, platform);
  failedJobRoutes(api, platform);
}
