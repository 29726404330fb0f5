import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { findChannels } from './find-channels.ts';
import { changeChannel, createChannel, deleteChannel, setMembership } from './manage-channels.ts';
import { type Channel, channel, channelPatch, channelsQuery, members, newChannel } from './schemas.ts';

const TAG = 'Distribution channels';
const EXAMPLE: Channel = { id: 1, brand: 'default', name: 'Retail', description: null, partnerCount: 2 };
const MEMBERSHIPS = [
  { method: 'POST', isMember: true, name: 'addPartnersToChannel', summary: 'Put partners into a channel' },
  { method: 'DELETE', isMember: false, name: 'removePartnersFromChannel', summary: 'Take partners out of a channel' },
] as const;

export function channelRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/distribution-channels',
    {
      schema: {
        ...securedOperation('partners.read', TAG, 'listChannels', "List a brand's channels, for its staff only", {
          response: wholeList([EXAMPLE]),
        }),
        querystring: channelsQuery,
        response: listResponse(channel),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'channels', item: channel, source: await findChannels(db, actor, query) }),
  );

  api.post(
    '/v1/distribution-channels',
    {
      schema: {
        ...securedOperation('partners.manage', TAG, 'createChannel', 'Create a channel', {
          request: { name: 'Retail' },
          response: { ...EXAMPLE, partnerCount: 0 },
        }),
        body: newChannel,
        response: { 201: channel },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => createChannel(tx, actor, body, clock()))),
  );

  api.patch(
    '/v1/distribution-channels/:id',
    {
      schema: {
        ...securedOperation('partners.manage', TAG, 'changeChannel', "Change a channel's name or description", {
          request: { name: 'Retail' },
          response: EXAMPLE,
        }),
        params: idParams,
        body: channelPatch,
        response: { 200: channel },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeChannel(tx, actor, params.id, body, clock())),
  );

  api.delete(
    '/v1/distribution-channels/:id',
    {
      schema: {
        ...securedOperation('partners.manage', TAG, 'deleteChannel', 'Delete a channel, and keep its partners'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteChannel(tx, actor, params.id, clock()))),
  );

  for (const { method, isMember, name, summary } of MEMBERSHIPS) {
    api.route({
      method,
      url: '/v1/distribution-channels/:id/partners',
      schema: {
        ...securedOperation('partners.manage', TAG, name, summary, {
          request: { partnerIDs: [41, 43] },
          response: EXAMPLE,
        }),
        params: idParams,
        body: members,
        response: { 200: channel },
      },
      handler: ({ actor, params, body }) =>
        inTransaction(db, (tx) => setMembership(tx, actor, params.id, { ...body, isMember }, clock())),
    });
  }
}
