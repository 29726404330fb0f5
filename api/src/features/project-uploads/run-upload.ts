import { sql } from 'kysely';
import { type Actor, acting, can, loadIdentity } from '../../core/actor.ts';
import { loadKeyIdentity } from '../../core/api-keys.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { writeCertificateMails } from '../certificates/mailings.ts';
import { placeSitesSoon } from '../projects/place-sites.ts';
import { saveProjects } from '../projects/save-projects.ts';
import type { Source } from '../projects/tables.ts';
import { EarlierRows, judgeRows } from './judge-rows.ts';
import { loadLookups } from './load-lookups.ts';
import { ReadAhead } from './read-ahead.ts';
import { nextRows, saveVerdicts } from './stored-rows.ts';
import type { Upload } from './tables.ts';

const UPLOAD_LOCK = 7_460_017;
/** A file that brings its process down must not do so for ever. */
const MOST_ATTEMPTS = 5;
const MOST_CLASHES = 5;
const ANALYZE_AFTER_BATCHES = [5, 25];

type Phase = 'CHECKING' | 'REGISTERING';

const inPhase = (db: Db, id: number, phase: Phase) =>
  db.updateTable('projectUploads').where('id', '=', id).where('status', '=', phase);

/** The upload's author with today's permissions. If those no longer do, it stops the upload. */
async function authorOrStop(db: Db, upload: Upload): Promise<Actor | undefined> {
  const { id, userId, apiKeyId, brandId, pastProjects } = upload;
  const identity = apiKeyId ? await loadKeyIdentity(db, apiKeyId) : await loadIdentity(db, userId);
  if (identity?.brandIds.includes(brandId) && can(identity, pastProjects ? 'projects.manage' : 'projects.write')) {
    return acting(identity, 'projects.write');
  }
  const stopped = { status: 'STOPPED', stopReason: 'PERMISSION_LOST' } as const;
  await db.updateTable('projectUploads').set(stopped).where('id', '=', id).execute();
  return undefined;
}

/** Makes the preview. After a restart it goes over the checked rows again, to learn what they have used. */
export async function checkUpload(db: Db, id: number, now: Date): Promise<void> {
  const checking = db.selectFrom('projectUploads').selectAll().where('id', '=', id).where('status', '=', 'CHECKING');
  const earlier = new EarlierRows();
  let reader: ReadAhead | undefined;
  for (let after = 0; ; ) {
    const upload = await checking.executeTakeFirst();
    const actor = upload && (await authorOrStop(db, upload));
    if (!actor) return;
    const rows = await nextRows(db, id, after);
    if (rows.length === 0) break;
    reader ??= new ReadAhead(await loadLookups(db, actor, upload));
    const context = { lookups: reader.lookups, earlier };
    await reader.during(db, rows, now, async (readings) =>
      saveVerdicts(db, id, await judgeRows(db, actor, context, readings, now), 'PENDING'),
    );
    after = rows.at(-1)?.number ?? after;
  }
  await inPhase(db, id, 'CHECKING').set({ status: 'CHECKED' }).execute();
}

const sourceOf = ({ pastProjects }: Upload, { partnerId }: Actor): Source =>
  pastProjects ? 'MIGRATION' : partnerId ? 'UPLOAD' : 'ADMIN_UPLOAD';

interface Position {
  after: number;
  reader?: ReadAhead;
}

/** Checks the next ready rows again and registers them. Gives nothing once there is no more to do. */
async function registerBatch(tx: Tx, id: number, position: Position, now: Date): Promise<Position | undefined> {
  const uploads = tx.selectFrom('projectUploads').selectAll().where('id', '=', id);
  const upload = await uploads.where('status', '=', 'REGISTERING').forNoKeyUpdate().executeTakeFirst();
  const actor = upload && (await authorOrStop(tx, upload));
  if (!actor) return undefined;
  const rows = await nextRows(tx, id, position.after, 'READY');
  if (rows.length === 0) {
    await inPhase(tx, id, 'REGISTERING').set({ status: 'DONE' }).execute();
    await placeSitesSoon(tx);
    await enqueue(tx, writeCertificateMails, {});
    return undefined;
  }
  const reader = position.reader ?? new ReadAhead(await loadLookups(tx, actor, upload), 'READY');

  // No unique index guards rows without serials, so the batches of a brand's uploads take turns.
  await sql`select pg_advisory_xact_lock(${UPLOAD_LOCK}::int, ${upload.brandId}::int)`.execute(tx);
  await reader.during(tx, rows, now, async (readings) => {
    const verdicts = await judgeRows(tx, actor, { lookups: reader.lookups, earlier: new EarlierRows() }, readings, now);
    const plans = verdicts.flatMap(({ plan }) => plan ?? []);
    const projects = await saveProjects(tx, actor, { source: sourceOf(upload, actor), register: true }, plans, now);
    const ids = new Map(plans.map((plan, index) => [plan, projects[index]?.id]));
    const results = verdicts.map((verdict) =>
      verdict.plan ? { ...verdict, outcome: 'REGISTERED' as const, projectId: ids.get(verdict.plan) } : verdict,
    );
    await saveVerdicts(tx, id, results, 'READY');
  });
  return { reader, after: rows.at(-1)?.number ?? position.after };
}

/** Without fresh statistics, each batch would read all the panels and coins that the batches before it have stored. */
const analyze = (db: Db) =>
  sql`analyze (skip_locked) projects (id, installer_id, brand_id, status, site_key, site_placed), consumers (id),
    project_panels (project_id), claimed_serials, certificates (project_id), project_coins (project_id, partner_id),
    ledger_entries (account_id, subject, subject_id)`.execute(db);

/** Each batch commits with its rows' outcomes, so this can be broken off anywhere, and can run twice at once. */
export async function registerUpload({ db, clock }: Platform, id: number): Promise<void> {
  let position: Position | undefined = { after: 0 };
  let clashes = 0;
  let batches = 0;
  while (position) {
    const from: Position = position;
    try {
      position = await inTransaction(db, (tx) => registerBatch(tx, id, from, clock()));
      clashes = 0;
      if (ANALYZE_AFTER_BATCHES.includes(++batches)) await analyze(db);
    } catch (error) {
      // Someone took a serial or an `externalID` after the batch was planned. The next plan rejects that row.
      if (!(error instanceof Problem && error.status === 409) || ++clashes > MOST_CLASHES) throw error;
    }
  }
}

export const runUpload: Job<{ uploadID: number; brandID: number; phase: Phase }> = {
  name: 'run-project-upload',
  queue: ({ brandID, phase }) => `project-uploads:${phase}:${brandID}`,
  async run(platform, { uploadID, phase }) {
    const upload = inPhase(platform.db, uploadID, phase);
    await upload.set({ attempts: sql`attempts + 1` }).execute();
    await upload.where('attempts', '>', MOST_ATTEMPTS).set({ status: 'STOPPED', stopReason: 'INTERRUPTED' }).execute();
    if (phase === 'CHECKING') await checkUpload(platform.db, uploadID, platform.clock());
    else await registerUpload(platform, uploadID);
  },
};
