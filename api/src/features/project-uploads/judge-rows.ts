import type { Actor } from '../../core/actor.ts';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { isPlan, type Plan, Planned, planProjects } from '../projects/plan-projects.ts';
import type { ProjectForm } from '../projects/schemas.ts';
import type { Field } from './columns.ts';
import { findRepeats } from './find-repeats.ts';
import type { Lookups } from './load-lookups.ts';
import { FIELD_OF_PATH, type Reading } from './read-row.ts';
import type { Remark } from './remarks.ts';
import type { Summary, UploadedRow } from './schemas.ts';

export interface Verdict {
  row: number;
  outcome: UploadedRow['outcome'];
  remarks: Remark[];
  summary: Summary;
  projectId?: number;
  /** Of a row that is ready. */
  plan?: Plan & { registeredAt?: Date };
}

/** What the earlier rows have used, and which row it was. */
export class EarlierRows {
  readonly planned = new Planned();
  readonly bySerial = new Map<string | null, number>();
  readonly byExternalId = new Map<string, number>();
  readonly bySite = new Map<string | null, number>();
}

type Readable = Reading & { form: ProjectForm };

const FIELD_OF_FAULT: Record<string, Field> = { missing_serials: 'serials', missing_panels: 'serials' };

const externalKey = ({ installerID, externalID }: ProjectForm): string => `${installerID} ${externalID}`;
const isLikelyDuplicate = ({ warnings }: Plan): boolean => warnings.some(({ code }) => code === 'LIKELY_DUPLICATE');

function noteRefusal(
  { line, form, serials, model }: Readable,
  problem: Problem,
  lookups: Lookups,
  earlier: EarlierRows,
) {
  for (const { pointer, code } of problem.errors ?? [{ pointer: '', code: problem.code }]) {
    const [, first = '', index] = pointer.split('/');
    const serial = serials[Number(index)];
    const otherRow =
      code === 'external_id_taken'
        ? earlier.byExternalId.get(externalKey(form))
        : serial && code === 'serial_taken' && earlier.bySerial.get(lookups.serialKey(serial.value));
    const about = serial?.column ?? FIELD_OF_FAULT[code] ?? FIELD_OF_PATH[first];
    if (otherRow) line.note('duplicate', about, { ...serial, otherRow });
    else if (code === 'needs_model' && model instanceof Unreadable) line.note(model.code, 'panelType');
    else if (code === 'needs_model' && !serial) line.note('missing_panels', 'panelType');
    else line.note(code, about, serial);
  }
}

/** A plan has passed the rules of registration. This compares it with what else its row says. */
function weighPlan(reading: Readable, plan: Plan, earlier: EarlierRows): Verdict['outcome'] {
  const { line, form, model, panelCount, isSizedByPanels } = reading;
  const { columns, panels, warnings } = plan;
  const otherRow = earlier.bySite.get(columns.siteKey);
  for (const { serialKey } of panels) earlier.bySerial.set(serialKey, line.row.number);
  earlier.byExternalId.set(externalKey(form), line.row.number);
  earlier.bySite.set(columns.siteKey, otherRow ?? line.row.number);

  if (panelCount && panelCount !== columns.panelCount) line.note('count_mismatch', 'panelCount');
  if (isSizedByPanels && columns.panelWatts === 0) line.note('missing_system_size', 'wattClass');
  if (line.remarks.length > 0) return 'REJECTED';
  if (isLikelyDuplicate(plan)) {
    line.note(otherRow ? 'same_site' : 'likely_duplicate', undefined, { otherRow });
    return 'SKIPPED';
  }
  if (isSizedByPanels) columns.systemWatts = columns.panelWatts;
  for (const { code } of warnings) if (code !== 'SIZE_MISMATCH' || !isSizedByPanels) line.note(code.toLowerCase());
  if (!(model instanceof Unreadable) && model?.isAssumed && panels.some(({ verified }) => !verified)) {
    line.note('model_assumed', undefined, { value: model.name });
  }
  return 'READY';
}

/** Gives each row of a batch its outcome, and stores nothing. */
export async function judgeRows(
  db: Db,
  actor: Actor,
  { lookups, earlier }: { lookups: Lookups; earlier: EarlierRows },
  readings: Reading[],
  now: Date,
): Promise<Verdict[]> {
  const intent = { brandId: lookups.upload.brandId, register: true, planned: earlier.planned };
  // A batch is refused as a whole if its pallets hold too many panels.
  async function plan(forms: ProjectForm[]): Promise<(Plan | Problem)[]> {
    try {
      return await planProjects(db, actor, intent, forms, now);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (forms.length === 1) return [error];
      const half = forms.length >> 1;
      return [...(await plan(forms.slice(0, half))), ...(await plan(forms.slice(half)))];
    }
  }

  const forms = readings.flatMap(({ form }) => form ?? []);
  const plans = new Map((await plan(forms)).map((own, index) => [forms[index] as ProjectForm, own]));
  const clashing = [...plans].filter(([, own]) => (isPlan(own) ? isLikelyDuplicate(own) : own.status === 409));
  const repeats = await findRepeats(
    db,
    actor,
    lookups,
    clashing.map(([form]) => form),
  );

  return readings.map((reading): Verdict => {
    const { line, form, name, registeredAt } = reading;
    const [own, projectId] = [form && plans.get(form), form && repeats.get(form)];
    let outcome: Verdict['outcome'] = projectId ? 'SKIPPED' : 'REJECTED';
    if (projectId) line.note('already_registered');
    else if (own instanceof Problem) noteRefusal(reading as Readable, own, lookups, earlier);
    else if (own) outcome = weighPlan(reading as Readable, own, earlier);

    const plan = outcome === 'READY' ? { ...(own as Plan), registeredAt } : undefined;
    const summary = {
      name: name || null,
      installationDate: form?.installationDate ?? null,
      panelCount: plan?.columns.panelCount ?? null,
      systemSize: plan ? (plan.columns.systemWatts ?? 0) / 1000 : null,
    };
    return { row: line.row.number, outcome, remarks: line.remarks, summary, projectId, plan };
  });
}
