import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { TICKET } from './examples.ts';
import { findTickets } from './find-tickets.ts';
import { auditTicket, newTicket, ticketPatch, ticketsQuery } from './schemas.ts';
import { addTicket, changeTicket } from './work-on-tickets.ts';

export function auditTicketRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/audit-tickets',
    {
      schema: {
        ...securedOperation('audits.read', 'Audits', 'listAuditTickets', 'List the tickets of all audits', {
          response: wholeList([TICKET]),
        }),
        querystring: ticketsQuery,
        response: listResponse(auditTicket),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findTickets(db, actor, query);
      return sendList(reply, query, { name: 'audit-tickets', item: auditTicket, source });
    },
  );

  api.post(
    '/v1/audits/:id/tickets',
    {
      schema: {
        ...securedOperation('audits.write', 'Audits', 'createAuditTicket', 'Note something that needs mending', {
          request: { title: TICKET.title, dueOn: TICKET.dueOn },
          response: TICKET,
        }),
        params: idParams,
        body: newTicket,
        response: { 201: auditTicket },
      },
    },
    async ({ actor, params, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => addTicket(tx, actor, params.id, body, clock()))),
  );

  api.patch(
    '/v1/audit-tickets/:id',
    {
      schema: {
        ...securedOperation('audits.write', 'Audits', 'changeAuditTicket', 'Change a ticket or its status', {
          request: { status: 'CLOSED' },
          response: { ...TICKET, status: 'CLOSED' },
        }),
        params: idParams,
        body: ticketPatch,
        response: { 200: auditTicket },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeTicket(tx, actor, params.id, body, clock())),
  );
}
