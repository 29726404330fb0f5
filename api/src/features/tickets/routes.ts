import type { Actor } from '../../core/actor.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, listOf, named, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { supportAgents } from './agents.ts';
import { deleteSupportTicket } from './erase-tickets.ts';
import {
  EXAMPLE_AGENT,
  EXAMPLE_ANSWER,
  EXAMPLE_NOTE,
  EXAMPLE_QUESTION,
  EXAMPLE_TICKET,
  exampleDetails,
} from './examples.ts';
import { findSupportTickets, getSupportTicket, readSupportTicket } from './find-tickets.ts';
import {
  newReply,
  newSupportTicket,
  supportTicket,
  supportTicketDetails,
  supportTicketsQuery,
  ticketPatch,
} from './schemas.ts';
import { ANSWERED_WITH, aboutSupportTicket } from './tables.ts';
import {
  addTicketNote,
  askSupport,
  assignTicket,
  beforeFileChange,
  replyToTicket,
  setTicketStatus,
} from './work-on-tickets.ts';

const TAG = 'Support tickets';
/** Each call may send mail, but a support desk behind one address must not be slowed. */
const DESK_LIMIT = { rateLimit: { max: 200, timeWindow: '10 minutes' } };

export function ticketRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const changing = (actor: Actor, id: number, work: (tx: Tx) => Promise<void>) =>
    inTransaction(db, async (tx) => {
      await work(tx);
      return readSupportTicket(tx, actor, id);
    });

  api.get(
    '/v1/support-tickets',
    {
      schema: {
        ...securedOperation('profile', TAG, 'listSupportTickets', 'List your tickets or, if you answer them, all', {
          response: wholeList([EXAMPLE_TICKET]),
        }),
        querystring: supportTicketsQuery,
        response: listResponse(supportTicket),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findSupportTickets(db, actor, query);
      return sendList(reply, query, { name: 'support-tickets', item: supportTicket, source });
    },
  );

  api.post(
    '/v1/support-tickets',
    {
      config: FORM_LIMIT,
      schema: {
        ...securedOperation('profile', TAG, 'createSupportTicket', 'Ask the brand a question', {
          request: { ...EXAMPLE_QUESTION, copyToMe: true },
          response: exampleDetails('OPEN'),
        }),
        body: newSupportTicket,
        response: { 201: supportTicketDetails },
      },
    },
    async ({ actor, body }, reply) => {
      const ask = async (tx: Tx) => readSupportTicket(tx, actor, await askSupport(tx, config, actor, body, clock()));
      return reply.status(201).send(await inTransaction(db, ask));
    },
  );

  api.get(
    '/v1/support-tickets/:id',
    {
      schema: {
        ...securedOperation('profile', TAG, 'getSupportTicket', 'Get a ticket with its replies and files', {
          response: exampleDetails('ANSWERED'),
        }),
        params: idParams,
        response: { 200: supportTicketDetails },
      },
    },
    ({ actor, params }) => readSupportTicket(db, actor, params.id),
  );

  api.post(
    '/v1/support-tickets/:id/replies',
    {
      config: DESK_LIMIT,
      schema: {
        ...securedOperation('profile', TAG, 'replyToSupportTicket', 'Answer a ticket, or add to your own', {
          request: EXAMPLE_ANSWER,
          response: exampleDetails('ANSWERED'),
        }),
        params: idParams,
        body: newReply,
        response: { 200: supportTicketDetails },
      },
    },
    ({ actor, params: { id }, body }) =>
      changing(actor, id, (tx) => replyToTicket(tx, config, actor, { id, ...body }, clock())),
  );

  api.patch(
    '/v1/support-tickets/:id',
    {
      config: DESK_LIMIT,
      schema: {
        ...securedOperation('profile', TAG, 'changeSupportTicket', 'Close a ticket, open it again or assign it', {
          request: { status: 'CLOSED' },
          response: exampleDetails('CLOSED'),
        }),
        params: idParams,
        body: ticketPatch,
        response: { 200: supportTicketDetails },
      },
    },
    ({ actor, params: { id }, body: { status, assigneeID: assigneeId } }) =>
      changing(actor, id, async (tx) => {
        if (assigneeId !== undefined) await assignTicket(tx, config, actor, { id, assigneeId }, clock());
        if (status) await setTicketStatus(tx, config, actor, { id, status }, clock());
      }),
  );

  api.get(
    '/v1/support-tickets/:id/assignees',
    {
      schema: {
        ...securedOperation(ANSWERED_WITH, TAG, 'listSupportTicketAssignees', 'List whom a ticket can be given to', {
          response: wholeList([EXAMPLE_AGENT]),
        }),
        params: idParams,
        response: { 200: listOf(named) },
      },
    },
    async ({ actor, params }) => {
      const users = await supportAgents(db, (await getSupportTicket(db, actor, params.id)).brandId);
      return wholeList(
        users.map(({ id, firstname, lastname, email }) => ({ id, name: `${firstname} ${lastname}`.trim() || email })),
      );
    },
  );

  api.post(
    '/v1/support-tickets/:id/notes',
    {
      schema: {
        ...securedOperation(ANSWERED_WITH, TAG, 'addSupportTicketNote', 'Add a note that only staff can read', {
          request: EXAMPLE_NOTE,
          response: exampleDetails('OPEN'),
        }),
        params: idParams,
        body: newReply,
        response: { 200: supportTicketDetails },
      },
    },
    ({ actor, params: { id }, body }) =>
      changing(actor, id, (tx) => addTicketNote(tx, actor, { id, ...body }, clock())),
  );

  api.delete(
    '/v1/support-tickets/:id',
    {
      schema: {
        ...securedOperation(ANSWERED_WITH, TAG, 'deleteSupportTicket', 'Delete a ticket with its files and mail'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => deleteSupportTicket(tx, actor, params.id));
      return reply.status(204).send();
    },
  );

  attachmentRoutes(api, platform, {
    name: 'SupportTicket',
    tag: TAG,
    path: '/v1/support-tickets/:id',
    permissions: { read: 'profile', write: 'profile' },
    about: aboutSupportTicket,
    checkReading: getSupportTicket,
    beforeChange: beforeFileChange,
  });
}
