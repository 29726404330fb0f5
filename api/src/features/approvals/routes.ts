import { z } from 'zod';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { approve, reject } from './decide.ts';
import { APPROVAL, APPROVED, DETAILS, MATCH, REJECTED } from './examples.ts';
import { findApprovals, getApplication, readApproval } from './find-approvals.ts';
import { findMatches } from './matches/find-matches.ts';
import { approval, approvalDetails, approvalsQuery, approveBody, match, rejectBody } from './schemas.ts';
import { takeOverRoutes } from './take-over/routes.ts';

const TAG = 'Approvals';
const params = z.object({ orgunitID: idParams.shape.id });

/** `stores.manage` opens the queue; signed-up partners are in it only for those who also have `partners.manage`. */
export function approvalRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  takeOverRoutes(api, platform);

  api.get(
    '/v1/approvals',
    {
      schema: {
        ...securedOperation('stores.manage', TAG, 'listApprovals', 'List sign-ups and self-registered stores', {
          response: wholeList([APPROVAL]),
        }),
        querystring: approvalsQuery,
        response: listResponse(approval),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'approvals', item: approval, source: await findApprovals(db, actor, query) }),
  );

  api.get(
    '/v1/approvals/:orgunitID',
    {
      schema: {
        ...securedOperation('stores.manage', TAG, 'getApproval', 'Get a sign-up or a self-registered store', {
          response: DETAILS,
        }),
        params,
        response: { 200: approvalDetails },
      },
    },
    ({ actor, params }) => readApproval(db, actor, params.orgunitID),
  );

  api.get(
    '/v1/approvals/:orgunitID/matches',
    {
      schema: {
        ...securedOperation('stores.manage', TAG, 'listApprovalMatches', 'List the dealers that a newcomer may be', {
          response: wholeList([MATCH]),
        }),
        params,
        response: { 200: listOf(match) },
      },
    },
    async ({ actor, params }) => wholeList(await findMatches(db, await getApplication(db, actor, params.orgunitID))),
  );

  api.post(
    '/v1/approvals/:orgunitID/approve',
    {
      schema: {
        ...securedOperation('stores.manage', TAG, 'approveNewcomer', 'Approve, perhaps merging into a known dealer', {
          request: { tier: 'RCSP_SILVER' },
          response: APPROVED,
        }),
        params,
        body: approveBody,
        response: { 200: approvalDetails },
      },
    },
    async ({ actor, params: { orgunitID: orgunitId }, body }) => {
      await inTransaction(db, (tx) => approve(tx, config, actor, { ...body, orgunitId }, clock()));
      return readApproval(db, actor, orgunitId);
    },
  );

  api.post(
    '/v1/approvals/:orgunitID/reject',
    {
      schema: {
        ...securedOperation('stores.manage', TAG, 'rejectNewcomer', 'Reject, and mail the reason', {
          request: { reason: REJECTED.reason },
          response: REJECTED,
        }),
        params,
        body: rejectBody,
        response: { 200: approvalDetails },
      },
    },
    async ({ actor, params: { orgunitID: orgunitId }, body }) => {
      await inTransaction(db, (tx) => reject(tx, config, actor, { ...body, orgunitId }, clock()));
      return readApproval(db, actor, orgunitId);
    },
  );
}
