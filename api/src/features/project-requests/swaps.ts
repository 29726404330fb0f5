import type { Actor } from '../../core/actor.ts';
import { anyText } from '../../platform/database/any-of.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { type Fault, Problem } from '../../platform/problem.ts';
import { changePanels } from '../projects/change-panels.ts';
import { claimsOn, retireSerials } from '../projects/claim-serials.ts';
import { type NamedPanel, resolvePanels } from '../projects/resolve-panels.ts';
import { keysInProject, loadSerialPrefixes } from '../projects/serial-keys.ts';
import { readSerial } from '../projects/serials.ts';
import type { ProjectRow } from '../projects/tables.ts';
import type { SwapForm } from './schemas.ts';
import type { RequestRow, Swap, SwappedPanel } from './tables.ts';

const FAULTS = {
  serial_not_in_project: ['serialnumber', 'is not in the project'],
  serial_repeated: ['serialnumber', 'is named twice'],
  new_serial_repeated: ['newSerialnumber', 'is named twice'],
  serial_taken: ['newSerialnumber', 'is registered already'],
  not_a_serial: ['newSerialnumber', "is not one panel's serial number"],
  unknown_model: ['newSerialnumber', 'is of a model that the catalog lacks'],
} as const;

type Pair = { from: NamedPanel; to: NamedPanel };

function shown({ serial, productId, model, verified }: NamedPanel): SwappedPanel {
  return { serialnumber: serial as string, productID: productId, model, verified };
}

export const shownSwap = ({ from, to }: Pair): Swap => ({ from: shown(from), to: shown(to) });

export const formsOf = (swaps: Swap[]): SwapForm[] =>
  swaps.map(({ from, to }) => ({
    serialnumber: from.serialnumber,
    newSerialnumber: to.serialnumber,
    productID: to.productID,
  }));

async function panelsByKey(db: Db, projectId: number, keys: string[]): Promise<Map<string | null, NamedPanel>> {
  const panels = await db
    .selectFrom('projectPanels')
    .innerJoin('products', 'products.id', 'productId')
    .selectAll('projectPanels')
    .select('products.name as model')
    .where('projectId', '=', projectId)
    .where('serialKey', '=', anyText(keys))
    .execute();
  return new Map(panels.map((panel) => [panel.serialKey, panel]));
}

/** Finds the old and the new panel of each swap, or names every fault. */
export async function planSwaps(db: Db, { id, brandId }: ProjectRow, forms: SwapForm[]): Promise<Pair[]> {
  const prefixes = await loadSerialPrefixes(db, brandId);
  const oldKeys = await keysInProject(
    db,
    { id, brandId },
    forms.map(({ serialnumber }) => serialnumber),
  );
  const newKeys = forms.map(({ newSerialnumber }) => readSerial(newSerialnumber, prefixes).key);
  const present = await panelsByKey(db, id, oldKeys);
  const olds = oldKeys.map((key) => present.get(key));
  const claims = await claimsOn(db, brandId, newKeys);
  const requests = forms.map(({ newSerialnumber, productID, model }, index) => ({
    serialnumber: newSerialnumber,
    model,
    productID: productID ?? (model ? undefined : olds[index]?.productId),
  }));
  const news = await resolvePanels(db, brandId, requests);

  const faults: Fault[] = [];
  const pairs = forms.flatMap((form, index): Pair[] => {
    function refuse(code: keyof typeof FAULTS): [] {
      const [field, words] = FAULTS[code];
      faults.push({ pointer: `/panels/${index}/${field}`, code, detail: `${form[field]} ${words}` });
      return [];
    }
    const [from, to, key] = [olds[index], news[index]?.panels[0], newKeys[index] as string];
    if (!from) return refuse('serial_not_in_project');
    if (olds.indexOf(from) < index) return refuse('serial_repeated');
    if (newKeys.indexOf(key) < index) return refuse('new_serial_repeated');
    if (claims.has(key)) return refuse('serial_taken');
    if (news[index]?.refusal === 'UNKNOWN_MODEL') return refuse('unknown_model');
    return to?.serialKey === key ? [{ from, to }] : refuse('not_a_serial');
  });
  if (faults.length === 0) return pairs;
  const others = faults.length > 1 ? `, and ${faults.length - 1} more cannot be changed` : '';
  throw new Problem(422, 'unusable_serials', `${faults[0]?.detail}${others}.`, faults);
}

/** A replaced panel has earned its coins, so its serial stays claimed. A mistyped serial may be someone else's panel. */
export async function swapPanels(
  tx: Tx,
  actor: Actor,
  project: ProjectRow,
  { kind, swaps }: RequestRow,
  now: Date,
): Promise<void> {
  const pairs = await planSwaps(tx, project, formsOf(swaps));
  const oldKeys = pairs.map(({ from }) => from.serialKey as string);
  if (kind === 'PANEL_REPLACEMENT') await retireSerials(tx, project.id, oldKeys);
  const remove = swaps.map(({ from: { serialnumber } }) => ({ serialnumber }));
  const add = swaps.map(({ to: { serialnumber, productID } }) => ({ serialnumber, productID }));
  await changePanels(tx, actor, project.id, { remove, add }, now);
}
