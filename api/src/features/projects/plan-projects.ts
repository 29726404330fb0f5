import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import type { Db } from '../../platform/database/db.ts';
import { type Fault, Problem } from '../../platform/problem.ts';
import type { ConsumerInput } from '../consumers/schemas.ts';
import { claimsOn, serialConflict } from './claim-serials.ts';
import {
  checkComplete,
  checkDates,
  hasNoSerials,
  siteKeyOf,
  totalsOf,
  type Warning,
  warningsOf,
} from './completion.ts';
import { MOST_PANELS, type Refusal } from './panel-schemas.ts';
import { columnsOf } from './project-columns.ts';
import { externalIdTaken, loadReferences, type References } from './references.ts';
import { type Resolved, resolvePanels, tooManyPanels } from './resolve-panels.ts';
import type { ProjectForm } from './schemas.ts';
import type { Panel } from './tables.ts';

/** A form that has passed every check, ready for `saveProjects`. */
export interface Plan {
  columns: ReturnType<typeof newColumns>;
  consumer?: ConsumerInput;
  panels: Panel[];
  warnings: Warning[];
}

/** What earlier forms that are not saved yet have used up. Pass the same one to every batch of a preview. */
export class Planned {
  readonly serialKeys = new Set<string | null>();
  readonly externalIds = new Set<string>();
  readonly siteKeys = new Set<string | null>();
}

const REFUSAL_DETAILS: Record<Refusal, string> = {
  NEEDS_MODEL: 'No delivery has this panel, so give its `ean` or `model`',
  UNKNOWN_MODEL: 'The catalog has no such model',
  NOT_DELIVERED: 'No delivery has this number',
  SHORTENED_NUMBER: 'A spreadsheet has cut off the end of this number. Format the column as text and enter it again',
};

type Requested = Panel & { pointer: string };

/** All of a form's panels, or a refusal that lists each bad request. */
function panelsOf(requests: Resolved[]): Requested[] {
  const faults: Fault[] = [];
  const panels: Requested[] = [];
  const firstSeen = new Map<string, string>();
  for (const [index, { panels: own, refusal }] of requests.entries()) {
    const pointer = `/panels/${index}`;
    if (refusal) faults.push({ pointer, code: refusal.toLowerCase(), detail: REFUSAL_DETAILS[refusal] });
    for (const panel of own) {
      const first = panel.serialKey && firstSeen.get(panel.serialKey);
      if (first) faults.push({ pointer, code: 'repeated_serial', detail: `${panel.serial} is also in ${first}` });
      else if (panel.serialKey) firstSeen.set(panel.serialKey, pointer);
      panels.push({ pointer, ...panel });
    }
  }
  if (faults.length > 0) throw new Problem(422, 'invalid_panels', 'Some panels cannot be added.', faults.slice(0, 200));
  if (totalsOf(panels).panelCount > MOST_PANELS) throw tooManyPanels();
  return panels;
}

function newColumns(form: ProjectForm, brandId: number, references: References, panels: Panel[]) {
  const installerId = references.installer(form.installerID);
  const given = columnsOf(form);
  const consumerId = form.consumer?.consumerID;
  const columns = {
    ...given,
    ...totalsOf(panels),
    name: form.name,
    brandId,
    installerId,
    distributorId: references.distributor(form.distributorID, installerId),
    consumerId: consumerId ? references.consumer(consumerId, installerId) : null,
    leadId: form.leadID,
    site: given.site ?? null,
    systemWatts: given.systemWatts ?? null,
    installationDate: given.installationDate ?? null,
    sendToConsumer: given.sendToConsumer ?? true,
    sendToInstaller: given.sendToInstaller ?? false,
  };
  return { ...columns, siteKey: siteKeyOf(columns) };
}

/** The first live project with each of these keys. */
export async function registeredSites(db: Db, keys: (string | null)[]): Promise<Map<string | null, number>> {
  if (keys.length === 0) return new Map();
  const projects = await db
    .selectFrom('projects')
    .select(({ fn }) => ['siteKey', fn.min('id').as('id')])
    .where('siteKey', '=', sql<string>`any(${keys}::text[])`)
    .where('status', 'in', ['REGISTERED', 'INVALID'])
    .groupBy('siteKey')
    .execute();
  return new Map(projects.map(({ siteKey, id }) => [siteKey, id]));
}

const externalKey = (project: { installerId: number; externalId?: string | null }): string =>
  `${project.installerId} ${project.externalId}`;

async function usedExternalIds(db: Db, projects: Plan['columns'][]): Promise<Set<string>> {
  const named = projects.filter(({ externalId }) => externalId);
  if (named.length === 0) return new Set();
  const used = await db
    .selectFrom('projects')
    .select(['installerId', 'externalId'])
    .where('installerId', 'in', [...new Set(named.map(({ installerId }) => installerId))])
    .where(
      'externalId',
      'in',
      named.map(({ externalId }) => externalId as string),
    )
    .execute();
  return new Set(used.map(externalKey));
}

function orProblem<Result>(work: () => Result): Result | Problem {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

export const isPlan = <Value>(outcome: Value | Problem): outcome is Value => !(outcome instanceof Problem);

/**
 * Runs every check on a batch of new projects, and stores nothing. Each form gets a plan or its own refusal.
 * All channels come through here, so they share one set of rules.
 */
export async function planProjects(
  db: Db,
  actor: Actor,
  { brandId, register, planned = new Planned() }: { brandId: number; register: boolean; planned?: Planned },
  forms: ProjectForm[],
  now: Date,
): Promise<(Plan | Problem)[]> {
  const references = await loadReferences(db, actor, brandId, forms);
  const resolved = await resolvePanels(
    db,
    brandId,
    forms.flatMap(({ panels = [] }) => panels),
  );
  const candidates = forms.map((form) => {
    const requests = resolved.splice(0, form.panels?.length ?? 0);
    return orProblem(() => {
      checkDates(form, now);
      const panels = panelsOf(requests);
      const columns = newColumns(form, brandId, references, panels);
      if (register) checkComplete(columns, Boolean(form.consumer));
      const prefix = requests.find(({ removedPrefix }) => removedPrefix)?.removedPrefix;
      return { columns, panels, prefix, consumer: form.consumer ?? undefined };
    });
  });

  const good = candidates.filter(isPlan);
  const claims = await claimsOn(
    db,
    brandId,
    good.flatMap(({ panels }) => panels.flatMap((panel) => panel.serialKey ?? [])),
  );
  const externalIds = await usedExternalIds(
    db,
    good.map(({ columns }) => columns),
  );
  const sites = await registeredSites(
    db,
    good.flatMap(({ columns }) => (hasNoSerials(columns) ? [columns.siteKey] : [])),
  );

  return candidates.map((candidate) => {
    if (!isPlan(candidate)) return candidate;
    const { columns, panels, prefix, consumer } = candidate;
    const external = externalKey(columns);
    if (columns.externalId && (externalIds.has(external) || planned.externalIds.has(external)))
      return externalIdTaken();
    const taken = panels.filter(
      ({ serialKey }) => serialKey && (claims.has(serialKey) || planned.serialKeys.has(serialKey)),
    );
    if (register && taken.length > 0) return serialConflict(taken);

    const { siteKey } = columns;
    const isLikelyDuplicate =
      hasNoSerials(columns) && siteKey !== null && (sites.has(siteKey) || planned.siteKeys.has(siteKey));
    const warnings = warningsOf(columns, { taken: taken.length, isLikelyDuplicate });
    if (prefix)
      warnings.push({ code: 'PREFIX_REMOVED', detail: `The prefix ${prefix} was removed from serial numbers.` });
    for (const { serialKey } of panels) planned.serialKeys.add(serialKey);
    planned.externalIds.add(external);
    planned.siteKeys.add(siteKey);
    return { columns, panels, consumer, warnings };
  });
}
