import type { ListedUpload, ProjectUpload, UploadedRow } from './schemas.ts';

export const CSV = `Owner last name,Owner street,Owner city,Operation start,Panel serials
Example,Main Street 1,Berlin,2025-05-04,SV100001 SV100002
`;

export const LISTED_UPLOAD: ListedUpload = {
  id: 1,
  brand: 'solvane',
  name: 'may.csv',
  status: 'CHECKED',
  stopReason: null,
  author: 'Sam Example',
  installer: { id: 1, name: 'Example Solar' },
  distributor: null,
  dateOrder: null,
  pastProjects: false,
  rowCount: 1,
  counts: { pending: 0, ready: 1, registered: 0, skipped: 0, rejected: 0 },
  needsDateOrder: false,
  createdAt: '2025-06-01T09:00:00.000Z',
  expiresAt: '2025-07-01T09:00:00.000Z',
};

export const UPLOAD: ProjectUpload = {
  ...LISTED_UPLOAD,
  headers: ['Owner last name', 'Owner street', 'Owner city', 'Operation start', 'Panel serials'],
  columns: [{ field: 'serials', column: 'Panel serials' }],
  unusedColumns: [],
  skippedSheets: [],
};

export const ROW: UploadedRow = {
  row: 2,
  outcome: 'READY',
  name: 'Example, Berlin',
  installationDate: '2025-05-04',
  panelCount: 2,
  systemSize: 0.81,
  projectID: null,
  remarks: [],
  explanation: '',
};
