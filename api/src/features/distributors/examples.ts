import type { Distributor } from './schemas.ts';

export const FORM = { name: 'Example Wholesale', countries: ['AT', 'DE'] };

export const DISTRIBUTOR: Distributor = {
  id: 1,
  ...FORM,
  status: 'LISTED',
  partner: null,
  proposedBy: null,
  installerCount: 12,
};

export const INSTALLER = { id: 41, name: 'Example Solar', zipcode: '10115', city: 'Berlin', country: 'DE' };

export const PROPOSAL: Distributor = {
  ...DISTRIBUTOR,
  status: 'PROPOSED',
  proposedBy: { id: INSTALLER.id, name: INSTALLER.name },
  installerCount: null,
};

export const REPORT = {
  created: 1,
  updated: 0,
  unchanged: 0,
  rejected: [],
  warnings: [],
  preview: [{ row: 2, ...FORM }],
  headers: ['Name', 'Countries'],
  columns: [
    { field: 'name', column: 'Name' },
    { field: 'countries', column: 'Countries' },
  ],
  unusedColumns: [],
  skippedSheets: [],
};
