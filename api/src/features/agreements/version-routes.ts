import type { Actor } from '../../core/actor.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams } from '../../http/fields.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { AGREEMENT, FORM } from './examples.ts';
import { readAgreement, versionInReach } from './find-agreements.ts';
import { addDraft, changeDraft, confirmVersion, discardDraft, publishDraft, touchDraft } from './manage-versions.ts';
import { type Agreement, agreement, versionText } from './schemas.ts';
import { aboutVersion } from './tables.ts';

export function versionRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  const agreementAfter = async (actor: Actor, change: (tx: Tx) => Promise<number>): Promise<Agreement> =>
    readAgreement(db, actor, await inTransaction(db, change));

  attachmentRoutes(api, platform, {
    name: 'AgreementVersion',
    tag: 'Agreements',
    path: '/v1/agreement-versions/:id',
    permissions: { read: 'agreements.read', write: 'agreements.manage' },
    about: aboutVersion,
    checkReading: versionInReach,
    beforeChange: (tx, actor, id, _change, now) => touchDraft(tx, actor, id, now),
  });

  api.post(
    '/v1/agreements/:id/versions',
    {
      schema: {
        ...securedOperation('agreements.manage', 'Agreements', 'draftAgreementVersion', 'Draft the next version', {
          request: { text: FORM.text },
          response: AGREEMENT,
        }),
        params: idParams,
        body: versionText,
        response: { 200: agreement },
      },
    },
    ({ actor, params, body }) => agreementAfter(actor, (tx) => addDraft(tx, actor, params.id, body.text, clock())),
  );

  api.patch(
    '/v1/agreement-versions/:id',
    {
      schema: {
        ...securedOperation('agreements.manage', 'Agreements', 'changeAgreementVersion', "Change a draft's text", {
          request: { text: FORM.text },
          response: AGREEMENT,
        }),
        params: idParams,
        body: versionText,
        response: { 200: agreement },
      },
    },
    ({ actor, params, body }) => agreementAfter(actor, (tx) => changeDraft(tx, actor, params.id, body.text, clock())),
  );

  api.delete(
    '/v1/agreement-versions/:id',
    {
      schema: {
        ...securedOperation('agreements.manage', 'Agreements', 'discardAgreementVersion', 'Discard a draft'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => discardDraft(tx, actor, params.id, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/agreement-versions/:id/publication',
    {
      schema: {
        ...securedOperation(
          'agreements.manage',
          'Agreements',
          'publishAgreementVersion',
          'Publish a draft, and ask the partners to confirm it',
          { response: AGREEMENT },
        ),
        params: idParams,
        response: { 200: agreement },
      },
    },
    ({ actor, params }) => agreementAfter(actor, (tx) => publishDraft(tx, actor, params.id, clock())),
  );

  api.post(
    '/v1/agreement-versions/:id/confirmation',
    {
      schema: {
        ...securedOperation(
          'agreements.confirm',
          'Agreements',
          'confirmAgreementVersion',
          "Confirm the current version for one's company",
          { response: { ...AGREEMENT, audience: null } },
        ),
        params: idParams,
        response: { 200: agreement },
      },
    },
    ({ actor, params }) => agreementAfter(actor, (tx) => confirmVersion(tx, actor, params.id, clock())),
  );
}
