import { expect } from 'vitest';
import { addContest } from '../features/contests/manage-contests.ts';
import { solarWorld } from './projects.ts';
import { unique } from './users.ts';

export const JPEG_FILE = Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xd9', 'latin1');
export const MP4_FILE = Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom\0\0\0\x0dmdatframe', 'latin1');

export const contestForm = (kind, fields = {}) => ({
  kind,
  name: unique('Contest '),
  slug: unique('contest-'),
  description: 'Show us your work.',
  terms: 'The jury decides.',
  timeZone: 'Europe/Berlin',
  startsOn: '2000-01-01',
  endsOn: '2999-12-31',
  published: true,
  ...(kind === 'SWEEPSTAKE' && { regions: [{ name: 'Middle', countries: ['AT', 'DE'] }] }),
  ...fields,
});

/** Open, unless its fields say otherwise. Returns its id. */
export async function openContest(installation, kind, fields) {
  const { staff } = await solarWorld(installation);
  const { brand, platform } = installation;
  return installation.transaction((tx) => addContest(tx, staff, brand.id, contestForm(kind, fields), platform.clock()));
}

export const entryForm = (projectID, fileIDs, fields = {}) => ({
  projectID,
  fileIDs,
  name: unique('Roof '),
  installationType: 'RESIDENTIAL',
  description: 'x'.repeat(200),
  termsAccepted: true,
  ...fields,
});

/** Uploads two photos and enters the project, as the installer. */
export async function enterAward(installer, contestId, projectId, fields, fileName = 'roof.jpg') {
  const upload = async () =>
    (await installer.post(`/v1/contests/${contestId}/files`, JPEG_FILE, { name: fileName })).body.fileID;
  const form = entryForm(projectId, [await upload(), await upload()], fields);
  const { status, body } = await installer.post(`/v1/contests/${contestId}/entries`, form);
  expect(status, JSON.stringify(body)).toBe(201);
  return body;
}
