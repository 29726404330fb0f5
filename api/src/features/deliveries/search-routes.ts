import { type Api, securedOperation } from '../../http/api.ts';
import { listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { findTree } from './delivery-tree.ts';
import { findDuplicatedSerials } from './duplicated-serials.ts';
import { DUPLICATE, PANEL, SEARCH, TREE } from './examples.ts';
import { findPanels } from './find-panels.ts';
import {
  deliverySearch,
  duplicatedSerial,
  duplicatesQuery,
  flashPanel,
  panelsQuery,
  treeNode,
  treeQuery,
} from './schemas.ts';

export function searchRoutes(api: Api, { db }: Platform): void {
  api.post(
    '/v1/solar/deliveries/tree',
    {
      schema: {
        ...securedOperation('deliveries.lookUp', 'Deliveries', 'searchDeliveries', 'Find panels by number, as a tree', {
          request: SEARCH,
          response: wholeList([TREE]),
        }),
        querystring: treeQuery,
        body: deliverySearch,
        response: { 200: listOf(treeNode) },
      },
    },
    async ({ actor, query, body }) => wholeList(await findTree(db, actor, body, query)),
  );

  api.get(
    '/v1/solar/deliveries/panels',
    {
      schema: {
        ...securedOperation('deliveries.lookUp', 'Deliveries', 'listFlashData', 'Flash data, as a list or report', {
          response: wholeList([PANEL]),
        }),
        querystring: panelsQuery,
        response: listResponse(flashPanel),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findPanels(db, actor, query);
      return sendList(reply, query, { name: 'flash-data', item: flashPanel, source });
    },
  );

  api.get(
    '/v1/solar/deliveries/duplicated-serials',
    {
      schema: {
        ...securedOperation('projects.manage', 'Deliveries', 'listDuplicatedSerials', 'Serials in several projects', {
          response: wholeList([DUPLICATE]),
        }),
        querystring: duplicatesQuery,
        response: listResponse(duplicatedSerial),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findDuplicatedSerials(db, actor, query);
      return sendList(reply, query, { name: 'duplicated-serials', item: duplicatedSerial, source });
    },
  );
}
