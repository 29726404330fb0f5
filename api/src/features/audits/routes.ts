import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { auditCampaignRoutes } from './campaign-routes.ts';
import { AUDIT, SUMMARY } from './examples.ts';
import { auditInReach, findAudits, readAudit } from './find-audits.ts';
import { audit, auditMove, auditPatch, auditSummary, auditsQuery } from './schemas.ts';
import { aboutAudit } from './tables.ts';
import { auditTicketRoutes } from './ticket-routes.ts';
import { deleteAudit, lockAudit, lockOpenAudit, moveAudit, saveAnswers, touchAudit } from './work-on-audits.ts';

export function auditRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  auditCampaignRoutes(api, platform);
  auditTicketRoutes(api, platform);
  attachmentRoutes(api, platform, {
    name: 'Audit',
    tag: 'Audits',
    path: '/v1/audits/:id',
    permissions: { read: 'audits.read', write: 'audits.write' },
    about: aboutAudit,
    checkReading: (reader, actor, id) => auditInReach(reader, actor, id, clock()),
    beforeChange: async (tx, actor, id, _change, now) =>
      touchAudit(tx, actor, await lockOpenAudit(tx, actor, id, now), ['files'], now),
  });

  api.get(
    '/v1/audits',
    {
      schema: {
        ...securedOperation('audits.read', 'Audits', 'listAudits', 'List store audits', {
          response: wholeList([SUMMARY]),
        }),
        querystring: auditsQuery,
        response: listResponse(auditSummary),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findAudits(db, actor, query, clock());
      return sendList(reply, query, { name: 'audits', item: auditSummary, source });
    },
  );

  api.get(
    '/v1/audits/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation(
          'audits.read',
          'Audits',
          'getAudit',
          'Get an audit with its questions, photos and tickets',
          { response: AUDIT },
        ),
        params: idParams,
        response: { 200: audit },
      },
    },
    ({ actor, params }) => readAudit(db, actor, params.id, clock()),
  );

  api.patch(
    '/v1/audits/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('audits.write', 'Audits', 'answerAudit', 'Save answers in an open audit', {
          request: { answers: AUDIT.answers },
          response: AUDIT,
        }),
        headers: ifMatchHeaders,
        params: idParams,
        body: auditPatch,
        response: { 200: audit },
      },
    },
    ({ actor, headers, params, body }) =>
      inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockAudit(tx, actor, params.id, clock()));
        await saveAnswers(tx, actor, params.id, body, clock());
        return readAudit(tx, actor, params.id, clock());
      }),
  );

  api.post(
    '/v1/audits/:id/status',
    {
      schema: {
        ...securedOperation(
          'audits.write',
          'Audits',
          'moveAudit',
          'Transmit an audit or, with audits.manage, decide on it',
          { request: { status: 'TRANSMITTED' }, response: AUDIT },
        ),
        params: idParams,
        body: auditMove,
        response: { 200: audit },
      },
    },
    ({ actor, params, body }) =>
      inTransaction(db, async (tx) => {
        await moveAudit(tx, actor, params.id, body, clock());
        return readAudit(tx, actor, params.id, clock());
      }),
  );

  api.delete(
    '/v1/audits/:id',
    {
      schema: {
        ...securedOperation('audits.manage', 'Audits', 'deleteAudit', 'Delete an audit that nobody has started'),
        headers: ifMatchHeaders,
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, headers, params }, reply) => {
      await inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockAudit(tx, actor, params.id, clock()));
        await deleteAudit(tx, actor, params.id, clock());
      });
      return reply.status(204).send();
    },
  );
}
