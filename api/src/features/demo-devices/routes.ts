import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, languageQuery, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { campaignOverviewOf } from './campaign-overview.ts';
import { findDevices } from './find-devices.ts';
import { registerDevices, removeDevices, setReadiness } from './manage-devices.ts';
import {
  campaignOverview,
  deviceIds,
  devicesAndCampaign,
  devicesQuery,
  registration,
  type ShowroomDevice,
  showroomDevice,
} from './schemas.ts';

const TAG = 'Demo devices';
const [TRADER, ADMIN] = ['/v1/trader/demo-device', '/v1/admin/demo-device'];
const IDS = { request: { ids: [12, 13] } };
const DEVICE: ShowroomDevice = {
  id: 12,
  name: 'Kettle One',
  image: null,
  quantity: 2,
  productID: 7,
  articleNumber: 'K-100',
  classPath: 'Kitchen > Kettles',
  brand: 'default',
  store: { id: 42, name: 'Example Home', city: 'Berlin' },
  readyNow: true,
  campaigns: [{ id: 1, name: 'Try it in store', status: 'RUNNING', ready: true }],
};

/** What both prefixes serve alike. On either, the caller's roles decide which stores are in reach. */
function showroomRoutes(api: Api, { db, clock }: Platform, prefix: string, idSuffix: string): void {
  api.get(
    `${prefix}/devices`,
    {
      schema: {
        ...securedOperation('demoDevices.read', TAG, `listDemoDevices${idSuffix}`, 'List demo devices', {
          response: wholeList([DEVICE]),
        }),
        querystring: devicesQuery,
        response: listResponse(showroomDevice),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findDevices(db, actor, query, clock());
      return sendList(reply, query, { name: 'demo-devices', item: showroomDevice, source });
    },
  );

  api.post(
    `${prefix}/register-device`,
    {
      schema: {
        ...securedOperation('demoDevices.write', TAG, `registerDemoDevices${idSuffix}`, 'Put products in a showroom', {
          request: { orgunitID: 42, products: [{ productID: 7, quantity: 2 }], campaignID: 1 },
          response: wholeList([DEVICE]),
        }),
        querystring: languageQuery,
        body: registration,
        response: { 200: listOf(showroomDevice) },
      },
    },
    async ({ actor, query, body }) =>
      wholeList(await inTransaction(db, (tx) => registerDevices(tx, actor, body, { ...query, now: clock() }))),
  );

  api.delete(
    `${prefix}/show-room`,
    {
      schema: {
        ...securedOperation('demoDevices.write', TAG, `removeDemoDevices${idSuffix}`, 'Remove demo devices', IDS),
        body: deviceIds,
        response: NO_CONTENT,
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => removeDevices(tx, actor, body.ids, clock()))),
  );
}

function readinessRoutes(api: Api, { db, clock }: Platform, ready: boolean): void {
  const [path, operationId] = ready ? ['ready', 'setDemoDevicesReady'] : ['not-ready', 'setDemoDevicesNotReady'];
  const summary = `Set devices ${ready ? 'ready' : 'not ready'} for demonstration`;

  api.post(
    `${TRADER}/campaign/:id/show-room/${path}`,
    {
      schema: {
        ...securedOperation('demoDevices.write', TAG, operationId, `${summary} in a campaign`, IDS),
        params: idParams,
        body: deviceIds,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params, body }, reply) => {
      await inTransaction(db, (tx) => setReadiness(tx, actor, { ...body, campaignID: params.id, ready }, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    `${ADMIN}/show-room/${path}`,
    {
      schema: {
        ...securedOperation('demoDevices.write', TAG, `${operationId}AsAdmin`, summary, IDS),
        body: devicesAndCampaign,
        response: NO_CONTENT,
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => setReadiness(tx, actor, { ...body, ready }, clock()))),
  );
}

export function demoDeviceRoutes(api: Api, platform: Platform): void {
  showroomRoutes(api, platform, TRADER, '');
  showroomRoutes(api, platform, ADMIN, 'AsAdmin');
  for (const ready of [true, false]) readinessRoutes(api, platform, ready);

  api.get(
    `${TRADER}/campaign/:id/overview`,
    {
      schema: {
        ...securedOperation('demoDevices.read', TAG, 'getDemoDeviceOverview', "Count a campaign's showrooms", {
          response: {
            registered: 3,
            ready: 2,
            products: [{ id: 7, name: 'Kettle One', image: null, registered: 3, ready: 2 }],
          },
        }),
        params: idParams,
        response: { 200: campaignOverview },
      },
    },
    ({ actor, params }) => campaignOverviewOf(platform.db, actor, params.id, platform.clock()),
  );
}
