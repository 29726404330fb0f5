import { type Api, securedOperation } from '../../http/api.ts';
import { wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { findChanges } from './find-changes.ts';
import { type ChangeResource, change, changesQuery } from './schemas.ts';

const EXAMPLE: ChangeResource = {
  id: 310,
  createdAt: '2026-05-04T09:30:00.000Z',
  author: { id: 7, name: 'Alex Example' },
  action: 'UPDATED',
  entity: 'STORE',
  entityID: 42,
  entityName: 'Example Solar',
  fields: ['phone'],
  partner: { id: 41, name: 'Example Solar' },
  brand: null,
};

export function changeLogRoutes(api: Api, { db }: Platform): void {
  api.get(
    '/v1/changes',
    {
      schema: {
        ...securedOperation('changeLog.read', 'Change log', 'listChanges', 'List who changed what', {
          response: wholeList([EXAMPLE]),
        }),
        querystring: changesQuery,
        response: listResponse(change),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'changes', item: change, source: await findChanges(db, actor, query) }),
  );
}
