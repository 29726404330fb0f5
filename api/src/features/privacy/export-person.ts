import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Actor } from '../../core/actor.ts';
import { anyOf, anyText } from '../../platform/database/any-of.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import { openPrivateFile } from '../../platform/files/private-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { streamZip, type ZipEntry } from '../../platform/zip.ts';
import { certificateFiles } from '../certificates/certificate-files.ts';
import { aboutClaim } from '../claims/tables.ts';
import { aboutRequest } from '../project-requests/tables.ts';
import { aboutProject } from '../projects/change-project.ts';
import { aboutSale } from '../sales/tables.ts';
import { collectData } from './collect-data.ts';
import { type Chosen, findPerson, type Person } from './find-person.ts';
import { logRequest } from './log-request.ts';

const presentProjectsOf = ({ owned }: Person): number[] =>
  owned.flatMap(({ projectId, until }) => (until ? [] : projectId));

/** A consumer gets the files that they can open in the portal. The others may name third parties. */
function filesOf(db: Db, person: Person, forStaff: boolean) {
  const followed = person.sales.filter(
    ({ beneficiary, status, partnerId }) => !partnerId || (beneficiary === 'CONSUMER' && status !== 'DRAFT'),
  );
  const holders = forStaff
    ? [
        ...person.sales.map(({ id }) => aboutSale(id)),
        ...presentProjectsOf(person).map(aboutProject),
        ...person.claimIds.map(aboutClaim),
        ...person.requestIds.map(aboutRequest),
      ]
    : followed.map(({ id }) => aboutSale(id));
  return db.selectFrom('attachments').selectAll().where('about', '=', anyText(holders)).orderBy('id').execute();
}

/** An uploaded name must not lead out of its folder, nor be one that Windows refuses. */
const plainName = (name: string): string => name.replace(/[\\/:*?"<>|]/g, '_');

async function* entriesOf(
  platform: Platform,
  person: Person,
  forStaff: boolean,
  data: object,
): AsyncGenerator<ZipEntry> {
  const { db, files } = platform;
  yield { filename: 'data.json', content: Buffer.from(`${JSON.stringify(data, null, 2)}\n`) };
  for (const { id, about, name, fileKey } of await filesOf(db, person, forStaff)) {
    const filename = `files/${about.replace(':', '-')}/${id}-${plainName(name)}`;
    yield { filename, content: await buffer(await openPrivateFile(files, fileKey)) };
  }
  const valid = db.selectFrom('certificates').select('id').where('status', '=', 'VALID');
  const certificates = await valid.where('projectId', '=', anyOf(presentProjectsOf(person))).execute();
  const ids = certificates.map(({ id }) => id);
  for await (const { filename, content } of certificateFiles(platform, ids)) {
    yield { filename: `certificates/${filename}`, content };
  }
}

/** A ZIP file of the person's data, files and certificates. */
export async function exportPerson(platform: Platform, actor: Actor, chosen: Chosen): Promise<Readable> {
  const [forStaff, now] = [actor.reach !== 'SELF', platform.clock()];
  const [person, data] = await inTransaction(platform.db, async (tx) => {
    const found = await findPerson(tx, actor, chosen);
    await logRequest(tx, actor, found, 'EXPORTED', now);
    return [found, await collectData(tx, found, forStaff)] as const;
  });
  return streamZip(entriesOf(platform, person, forStaff, { exportedAt: now, incomplete: person.incomplete, ...data }));
}
