import type { Pin, RemarkResource, StoreFileResource, StoreImport } from './schemas.ts';

export const CSV = 'Shop,Town\r\nExample Solar,Berlin\r\n';

export const SHEET_URL = 'https://example.com/stores.csv';

export const FILE: StoreFileResource = {
  id: 3,
  name: 'stores.csv',
  url: null,
  size: CSV.length,
  expiresAt: '2026-05-11T09:30:00.000Z',
  rows: 1,
  columns: [
    { letter: 'A', header: 'Shop', key: 'Shop', samples: ['Example Solar'], field: 'name' },
    { letter: 'B', header: 'Town', key: 'Town', samples: ['Berlin'], field: 'city' },
  ],
};

export const QUEUED: StoreImport = {
  id: 12,
  name: 'stores.csv',
  brand: 'default',
  source: 'FILE',
  status: 'QUEUED',
  createdAt: '2026-05-04T09:31:00.000Z',
  finishedAt: null,
  user: { id: 7, name: 'Alex Example' },
  savedImportID: null,
  fileID: 3,
  mapping: { name: 'Shop' },
  country: 'DE',
  sync: false,
  force: false,
  dryRun: false,
  progress: null,
  result: null,
  failure: null,
};

export const DONE: StoreImport = {
  ...QUEUED,
  status: 'DONE',
  finishedAt: '2026-05-04T09:31:01.000Z',
  result: { created: 1, updated: 0, unchanged: 0, removed: 0, rejected: 0, warnings: 0, needsForce: false },
};

export const REMARK: RemarkResource = {
  row: 7,
  kind: 'REJECTED',
  code: 'name_missing',
  reason: 'The name is missing.',
};

export const PIN: Pin = {
  row: 2,
  name: 'Example Solar',
  lat: 52.52,
  lng: 13.41,
  outcome: 'CREATED',
  hasWarning: false,
};
