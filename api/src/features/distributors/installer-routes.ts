import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { DISTRIBUTOR, INSTALLER, PROPOSAL } from './examples.ts';
import { chooseDefault, installerOf, proposeDistributor, readDefault } from './installer-choices.ts';
import { findLinkedInstallers, setLink } from './linked-installers.ts';
import {
  defaultChoice,
  defaultDistributor,
  distributor,
  installerQuery,
  linkedInstaller,
  linkedInstallersQuery,
  linkParams,
  proposal,
} from './schemas.ts';

export function installerRoutes(api: Api, { db, clock }: Platform): void {
  api.post(
    '/v1/solar/distributors/proposals',
    {
      schema: {
        ...securedOperation('projects.write', 'Distributors', 'proposeDistributor', 'Name one that is not listed', {
          request: { name: PROPOSAL.name },
          response: PROPOSAL,
        }),
        querystring: installerQuery,
        body: proposal,
        response: { 200: distributor },
      },
    },
    async ({ actor, query, body }) => {
      const installer = await installerOf(db, actor, query);
      return inTransaction(db, (tx) => proposeDistributor(tx, actor, installer, body, clock()));
    },
  );

  api.get(
    '/v1/solar/distributors/default',
    {
      schema: {
        ...securedOperation('projects.read', 'Distributors', 'getDefaultDistributor', 'Get an installer’s default', {
          response: { distributor: DISTRIBUTOR },
        }),
        querystring: installerQuery,
        response: { 200: defaultDistributor },
      },
    },
    async ({ actor, query }) => ({ distributor: await readDefault(db, actor, await installerOf(db, actor, query)) }),
  );

  api.put(
    '/v1/solar/distributors/default',
    {
      schema: {
        ...securedOperation('projects.write', 'Distributors', 'setDefaultDistributor', 'Set an installer’s default', {
          request: { distributorID: 1 },
          response: { distributor: DISTRIBUTOR },
        }),
        querystring: installerQuery,
        body: defaultChoice,
        response: { 200: defaultDistributor },
      },
    },
    async ({ actor, query, body: { distributorID } }) => {
      const installer = await installerOf(db, actor, query);
      const chosen = await inTransaction(db, (tx) => chooseDefault(tx, actor, installer, distributorID, clock()));
      return { distributor: chosen };
    },
  );

  api.get(
    '/v1/solar/distributors/installers',
    {
      schema: {
        ...securedOperation('deliveries.write', 'Distributors', 'listLinkedInstallers', 'List the linked installers', {
          response: wholeList([INSTALLER]),
        }),
        querystring: linkedInstallersQuery,
        response: listResponse(linkedInstaller),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findLinkedInstallers(db, actor, query);
      return sendList(reply, query, { name: 'installers', item: linkedInstaller, source });
    },
  );

  api.put(
    '/v1/solar/distributors/:id/installers/:installerID',
    {
      schema: {
        ...securedOperation('projects.manage', 'Distributors', 'linkInstaller', 'Let it register for an installer'),
        params: linkParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => setLink(tx, actor, params, true, clock()))),
  );

  api.delete(
    '/v1/solar/distributors/:id/installers/:installerID',
    {
      schema: {
        ...securedOperation('projects.manage', 'Distributors', 'unlinkInstaller', 'End its link with an installer'),
        params: linkParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => setLink(tx, actor, params, false, clock()))),
  );
}
