import type { ImportReport, SendReport, SentDeliveries } from './import-schemas.ts';
import type { Delivery, DuplicatedSerial, FlashPanel, TreeNode } from './schemas.ts';

const SHIPMENT = { orderNumber: 'ORD-1001', deliveryNumber: 'DN-2001', deliveredOn: '2026-05-04' };
const MEASURED = { serialNumber: 'SV100001', model: 'Alpha 405', pmax: 407.2, vpm: 42.3, ipm: 9.63 };
const ON_PALLET = { ...SHIPMENT, ...MEASURED, palletNumber: 'PAL-3001' };

export const DELIVERY: Delivery = {
  id: 1,
  ...SHIPMENT,
  distributor: { id: 1, name: 'Example Wholesale' },
  palletCount: 3,
  panelCount: 60,
  registeredCount: 20,
  updatedAt: '2026-05-04T08:30:00Z',
};

export const PANEL: FlashPanel = { ...ON_PALLET, ean: null, productID: 7, registered: false, projectID: null };

export const SEARCH = { serialNumber: PANEL.serialNumber };

const nodeAbove = (child: TreeNode, type: TreeNode['type'], number: string): TreeNode => ({
  type,
  number,
  childrenSize: 1,
  leafSize: 1,
  childrenRequest: SEARCH,
  children: [child],
});
const LEAF: TreeNode = {
  type: 'PANEL',
  number: PANEL.serialNumber,
  childrenSize: 0,
  leafSize: 1,
  childrenRequest: SEARCH,
  children: [],
  panel: PANEL,
};
export const TREE = nodeAbove(
  nodeAbove(nodeAbove(LEAF, 'PALLET', 'PAL-3001'), 'DELIVERY', 'DN-2001'),
  'ORDER',
  'ORD-1001',
);

export const SENT: SentDeliveries = {
  deliveries: [{ ...SHIPMENT, pallets: [{ palletNumber: 'PAL-3001', panels: [MEASURED] }] }],
};

export const SEND_REPORT: SendReport = { created: 1, updated: 0, unchanged: 0, rejected: [], warnings: [] };

export const IMPORT_REPORT: ImportReport = {
  created: 0,
  updated: 1,
  unchanged: 0,
  rejected: [],
  warnings: [],
  preview: [{ row: 2, ...ON_PALLET }],
  headers: ['S/N', 'Pmpp'],
  columns: [
    { field: 'serialNumber', column: 'S/N' },
    { field: 'pmax', column: 'Pmpp' },
  ],
  unusedColumns: [],
  skippedSheets: [],
};

const installer = { id: 41, name: 'Example Solar' };
export const DUPLICATE: DuplicatedSerial = {
  serialNumber: PANEL.serialNumber,
  projects: [
    { id: 5, name: 'Garden house', status: 'REGISTERED', installer },
    { id: 9, name: 'Barn', status: 'CONCEPT', installer },
  ],
};

export const TEMPLATE = [
  [
    'Order number',
    'Delivery number',
    'Delivery date',
    'Pallet number',
    'Serial number',
    'EAN',
    'Model',
    'PMax (W)',
    'Vpm (V)',
    'Ipm (A)',
  ],
];
