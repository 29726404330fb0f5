import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { claimsOn } from '../projects/claim-serials.ts';
import { siteKeyOf } from '../projects/completion.ts';
import { columnsOf } from '../projects/project-columns.ts';
import { projectOpen } from '../projects/reach.ts';
import type { ProjectForm } from '../projects/schemas.ts';
import type { Lookups } from './load-lookups.ts';

/**
 * Of forms that clash with something, finds those that merely repeat a registered project: the same installer, site
 * and day, with the same `externalID`, with its serials, or with none. Gives that project's id.
 */
export async function findRepeats(
  db: Db,
  actor: Actor,
  { upload: { brandId }, serialKey }: Lookups,
  forms: ProjectForm[],
): Promise<Map<ProjectForm, number>> {
  const repeats = new Map<ProjectForm, number>();
  if (forms.length === 0) return repeats;
  const clashes = forms.map((form) => {
    const { site = null, installationDate = null } = columnsOf(form);
    return {
      form,
      siteKey: siteKeyOf({ brandId, installerId: form.installerID ?? 0, site, installationDate }),
      keys: (form.panels ?? []).flatMap(({ serialnumber }) => (serialnumber ? serialKey(serialnumber) : [])),
    };
  });
  const projects = await db
    .selectFrom('projects')
    .select(['id', 'siteKey', 'externalId'])
    .where('siteKey', '=', sql<string>`any(${clashes.map(({ siteKey }) => siteKey)}::text[])`)
    .where('status', 'in', ['REGISTERED', 'INVALID'])
    .where(projectOpen(actor))
    .orderBy('id')
    .execute();
  const bySite = groupBy(projects, ({ siteKey }) => siteKey);
  const claims = await claimsOn(
    db,
    brandId,
    clashes.flatMap(({ keys }) => keys),
  );

  for (const { form, siteKey, keys } of clashes) {
    const same = bySite
      .get(siteKey)
      ?.find(({ id, externalId }) => externalId === form.externalID || keys.every((key) => claims.get(key) === id));
    if (same) repeats.set(form, same.id);
  }
  return repeats;
}
