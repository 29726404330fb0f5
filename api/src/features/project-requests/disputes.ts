import { groupBy } from '../../platform/batches.ts';
import { anyText } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import type { ProjectRow } from '../projects/tables.ts';
import type { DisputedSerial } from './tables.ts';

const MOST_DISPUTED = 5000;

const noConflict = (): Problem =>
  new Problem(409, 'no_conflict', "No other project holds the draft's serial numbers that are in question.");

const takenSerials = (db: Db, { id, brandId }: ProjectRow) =>
  db
    .selectFrom('projectPanels as panel')
    .innerJoin('claimedSerials as claim', (join) =>
      join.on('claim.brandId', '=', brandId).onRef('claim.serialKey', '=', 'panel.serialKey'),
    )
    .innerJoin('projects as holder', 'holder.id', 'claim.projectId')
    .select(['panel.serial', 'claim.serialKey as key', 'holder.id as holderId'])
    .$narrowType<{ serial: string }>()
    .where('panel.projectId', '=', id)
    .where('holder.id', '!=', id)
    .orderBy('claim.serialKey');

/** What a new dispute is about. Installers mend a clash of their own projects with a change request. */
export async function serialsToDispute(db: Db, draft: ProjectRow): Promise<DisputedSerial[]> {
  if (draft.status !== 'CONCEPT') throw new Problem(409, 'project_registered', 'Only a draft can dispute serials.');
  const taken = takenSerials(db, draft);
  const ofOthers = await taken.where('holder.installerId', '!=', draft.installerId).limit(MOST_DISPUTED).execute();
  if (ofOthers.length > 0) return ofOthers;
  if (!(await taken.limit(1).executeTakeFirst())) throw noConflict();
  throw new Problem(409, 'serials_are_own', "One of the installer's own projects has registered these serial numbers.");
}

/** What upholding a dispute takes from one project. */
export interface Loss {
  project: ProjectRow;
  serials: DisputedSerial[];
  /** Those that are on its roof, and not replaced. */
  panels: string[];
}

export const takesAll = ({ project, panels }: Loss): boolean => panels.length === project.panelCount;

/** Only serials that are still in the draft and still with the same project, so that nobody loses one unseen. */
export async function lossesOf(db: Db, draft: ProjectRow, disputed: DisputedSerial[]): Promise<Loss[]> {
  const holders = new Map(disputed.map(({ key, holderId }) => [key, holderId]));
  const taken = await takenSerials(db, draft)
    .select('retired')
    .where('claim.serialKey', '=', anyText([...holders.keys()]))
    .execute();
  const byHolder = groupBy(
    taken.filter(({ key, holderId }) => holders.get(key) === holderId),
    ({ holderId }) => holderId,
  );
  if (byHolder.size === 0) throw noConflict();
  const projects = db.selectFrom('projects').selectAll().orderBy('id');
  return (await projects.where('id', 'in', [...byHolder.keys()]).execute()).map((project) => {
    const serials = byHolder.get(project.id) ?? [];
    return { project, serials, panels: serials.filter(({ retired }) => !retired).map(({ serial }) => serial) };
  });
}
