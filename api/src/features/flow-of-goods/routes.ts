import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { type Actor, forbidden } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import type { Table } from '../../platform/spreadsheets/table.ts';
import { findGoodsDeliveries } from './find-deliveries.ts';
import { findFlow } from './find-flow.ts';
import { deleteGoodsDelivery, importDeliveries, readDeliveryFile, tableOf } from './import-deliveries.ts';
import {
  deliveriesQuery,
  deliveryLines,
  type Flow,
  flow,
  flowQuery,
  goodsDelivery,
  type ImportReport,
  importQuery,
  importReport,
} from './schemas.ts';

export const FLOW: Flow = { id: 7, name: 'Kettle One', delivered: 120, registered: 30, difference: 90, share: 0.25 };
const SHIPPED = { deliveredOn: '2026-05-04', deliveryNumber: 'DN-1001', quantity: 12 };
const DELIVERY = { partner: { id: 41, name: 'Example Electro' }, product: { id: 7, name: 'Kettle One' }, ...SHIPPED };
const REPORT: ImportReport = {
  created: 1,
  updated: 0,
  unchanged: 0,
  rejected: [],
  warnings: [],
  unusedColumns: [],
  skippedSheets: [],
  preview: [{ row: 1, ...DELIVERY }],
};

/** Distributors hold the same permission, for their own panels. */
async function staffOnly({ actor }: FastifyRequest): Promise<void> {
  if (!isStaffReach(actor.reach)) throw forbidden("Only a brand's staff record its deliveries of goods.");
}

export function flowOfGoodsRoutes(api: Api, { db, clock }: Platform): void {
  async function record(
    actor: Actor,
    { brand, dryRun }: z.infer<typeof importQuery>,
    table: Table,
  ): Promise<ImportReport> {
    const { id: brandId } = await actorBrand(db, actor, brand);
    return inTransaction(db, (tx) => importDeliveries(tx, actor, table, { brandId, dryRun }, clock()));
  }

  api.get(
    '/v1/flow-of-goods',
    {
      schema: {
        ...securedOperation(
          'reports.read',
          'Flow of goods',
          'getFlowOfGoods',
          'Compare delivered with registered units',
          { response: wholeList([FLOW]) },
        ),
        querystring: flowQuery,
        response: listResponse(flow),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findFlow(db, actor, query);
      return sendList(reply, query, { name: 'flow-of-goods', item: flow, source });
    },
  );

  api.get(
    '/v1/goods-deliveries',
    {
      schema: {
        ...securedOperation('reports.read', 'Flow of goods', 'listGoodsDeliveries', 'List deliveries of goods', {
          response: wholeList([{ id: 1, ...DELIVERY }]),
        }),
        querystring: deliveriesQuery,
        response: listResponse(goodsDelivery),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findGoodsDeliveries(db, actor, query);
      return sendList(reply, query, { name: 'goods-deliveries', item: goodsDelivery, source });
    },
  );

  api.post(
    '/v1/goods-deliveries',
    {
      bodyLimit: 5 * MEGABYTE,
      preValidation: staffOnly,
      schema: {
        ...securedOperation(
          'deliveries.write',
          'Flow of goods',
          'saveGoodsDeliveries',
          'Add or correct deliveries of goods',
          { request: { deliveries: [{ erpnumber: 'D-1001', articleNumber: 'K-100', ...SHIPPED }] }, response: REPORT },
        ),
        querystring: importQuery,
        body: deliveryLines,
        response: { 200: importReport },
      },
    },
    async ({ actor, query, body }) => record(actor, query, tableOf(body)),
  );

  api.post(
    '/v1/goods-deliveries/import',
    {
      bodyLimit: 20 * MEGABYTE,
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      preValidation: staffOnly,
      schema: {
        ...securedOperation(
          'deliveries.write',
          'Flow of goods',
          'importGoodsDeliveries',
          'Import deliveries from XLSX, CSV or TSV',
          { request: '(the file)', response: REPORT },
        ),
        querystring: importQuery,
        ...FILE_UPLOAD,
        body: fileBody,
        response: { 200: importReport },
      },
    },
    async ({ actor, query, body }) => record(actor, query, await readDeliveryFile(body)),
  );

  api.delete(
    '/v1/goods-deliveries/:id',
    {
      preValidation: staffOnly,
      schema: {
        ...securedOperation('deliveries.write', 'Flow of goods', 'deleteGoodsDelivery', 'Delete a delivery of goods'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteGoodsDelivery(tx, actor, params.id, clock()))),
  );
}
