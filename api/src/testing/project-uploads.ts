import { expect } from 'vitest';
import { newInstaller, solarWorld } from './projects.ts';
import { unique } from './users.ts';

export const UPLOADS = '/v1/solar/project-uploads';

/** A row without serials, at a site of its own. */
export const aRow = (cells = {}) => ({
  'Owner first name': 'Alex',
  'Owner last name': 'Example',
  'Owner e-mail': 'alex@example.com',
  'Owner street': unique('Street '),
  'Owner zip': '10115',
  'Owner city': 'Berlin',
  'Panel count': '2',
  'Panel type': 'Alpha',
  'Watt class': '400',
  'Operation start': '2023-01-01',
  ...cells,
});

export function csvOf(rows) {
  const headers = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headers, ...rows.map((row) => headers.map((header) => row[header] ?? ''))];
  return Buffer.from(lines.map((cells) => cells.map((cell) => `"${cell}"`).join()).join('\n'));
}

/** A client with calls for uploads. A file is a buffer, or rows as objects. */
export async function asUploader(installation, client) {
  const { distributorId } = await solarWorld(installation);
  const read = async (id) => (await client.get(`${UPLOADS}/${id}`)).body;
  const rowsOf = async (id) => (await client.get(`${UPLOADS}/${id}/rows`, { limit: 100 })).body.list;
  const start = async (id) => (await client.post(`${UPLOADS}/${id}/register`)).body;
  async function preview(file, query) {
    const content = Buffer.isBuffer(file) ? file : csvOf(file);
    const { status, body } = await client.post(UPLOADS, content, { distributorID: distributorId, ...query });
    expect(status, JSON.stringify(body)).toBe(201);
    return { ...body, rows: await rowsOf(body.id) };
  }
  async function upload(file, query) {
    const done = await start((await preview(file, query)).id);
    const rows = await rowsOf(done.id);
    const registered = rows.filter(({ outcome }) => outcome === 'REGISTERED');
    const answers = await Promise.all(registered.map(({ projectID }) => client.get(`/v1/solar/projects/${projectID}`)));
    return { ...done, rows, projects: answers.map(({ body }) => body) };
  }
  const projectCount = async () => (await client.get('/v1/solar/projects', { limit: 0 })).body.total;
  return { ...client, read, rowsOf, start, preview, upload, projectCount };
}

export type Uploader = Awaited<ReturnType<typeof asUploader>>;

export const newUploader = async (installation, partnerFields) =>
  asUploader(installation, await newInstaller(installation, partnerFields));

/** Each row's outcome with the codes of its remarks, such as `REJECTED not_a_date`. */
export const outcomesOf = ({ rows }) =>
  rows.map(({ outcome, remarks }) => [outcome, ...remarks.map(({ code }) => code)].join(' '));
