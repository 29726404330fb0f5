import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, listOf, named, wholeList } from '../../http/fields.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { answeringUsers } from './answering-users.ts';
import {
  EXAMPLE_DETAILS,
  EXAMPLE_LEAD,
  EXAMPLE_NOTE,
  EXAMPLE_REPLY,
  EXAMPLE_SUMMARY,
  EXAMPLE_USER,
} from './examples.ts';
import { findLeads, readLead, summarizeLeads } from './find-leads.ts';
import { lead, leadDetails, leadFilter, leadPatch, leadSummary, leadsQuery, newMessage } from './inbox-schemas.ts';
import { addNote, changeLead, deleteNote, lockLead, replyToLead } from './work-on-leads.ts';

export function leadInboxRoutes(api: Api, { config, db, clock }: Platform): void {
  api.get(
    '/v1/leads',
    {
      schema: {
        ...securedOperation('leads.read', 'Leads', 'listLeads', 'List leads', { response: wholeList([EXAMPLE_LEAD]) }),
        querystring: leadsQuery,
        response: listResponse(lead),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'leads', item: lead, source: await findLeads(db, actor, query) }),
  );

  api.get(
    '/v1/leads/summary',
    {
      schema: {
        ...securedOperation('leads.read', 'Leads', 'summarizeLeads', 'Count leads, and measure their response time', {
          response: EXAMPLE_SUMMARY,
        }),
        querystring: leadFilter,
        response: { 200: leadSummary },
      },
    },
    ({ actor, query }) => summarizeLeads(db, actor, query),
  );

  api.get(
    '/v1/leads/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('leads.read', 'Leads', 'getLead', 'Get a lead with its notes and replies', {
          response: EXAMPLE_DETAILS,
        }),
        params: idParams,
        response: { 200: leadDetails },
      },
    },
    ({ actor, params }) => readLead(db, actor, params.id),
  );

  api.patch(
    '/v1/leads/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('leads.write', 'Leads', 'changeLead', "Change a lead's status or assignee", {
          request: { status: 'CONTACTED', assigneeID: 7 },
          response: EXAMPLE_DETAILS,
        }),
        headers: ifMatchHeaders,
        params: idParams,
        body: leadPatch,
        response: { 200: leadDetails },
      },
    },
    ({ actor, headers, params, body }) =>
      inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockLead(tx, actor, params.id));
        return changeLead(tx, config, actor, params.id, body, clock());
      }),
  );

  api.get(
    '/v1/leads/:id/assignees',
    {
      schema: {
        ...securedOperation('leads.write', 'Leads', 'listLeadAssignees', 'List the users whom a lead can be given to', {
          response: wholeList([EXAMPLE_USER]),
        }),
        params: idParams,
        response: { 200: listOf(named) },
      },
    },
    async ({ actor, params }) => {
      const users = await answeringUsers(db, (await readLead(db, actor, params.id)).partner.id);
      return wholeList(users.map(({ id, firstname, lastname }) => ({ id, name: `${firstname} ${lastname}` })));
    },
  );

  api.post(
    '/v1/leads/:id/replies',
    {
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('leads.write', 'Leads', 'replyToLead', 'Mail a reply to the visitor', {
          request: { text: EXAMPLE_REPLY },
          response: EXAMPLE_DETAILS,
        }),
        params: idParams,
        body: newMessage,
        response: { 201: leadDetails },
      },
    },
    async ({ actor, params, body }, reply) =>
      reply
        .status(201)
        .send(await inTransaction(db, (tx) => replyToLead(tx, config, actor, params.id, body.text, clock()))),
  );

  api.post(
    '/v1/leads/:id/notes',
    {
      schema: {
        ...securedOperation('leads.write', 'Leads', 'addLeadNote', 'Add a note, which the visitor never sees', {
          request: { text: EXAMPLE_NOTE },
          response: EXAMPLE_DETAILS,
        }),
        params: idParams,
        body: newMessage,
        response: { 201: leadDetails },
      },
    },
    async ({ actor, params, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => addNote(tx, actor, params.id, body.text, clock()))),
  );

  api.delete(
    '/v1/leads/:id/notes/:noteID',
    {
      schema: {
        ...securedOperation('leads.write', 'Leads', 'deleteLeadNote', "Delete one's own note, or a removed user's"),
        params: idParams.extend({ noteID: idParams.shape.id }),
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteNote(tx, actor, params.id, params.noteID, clock()))),
  );
}
