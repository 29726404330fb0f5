import type { Actor } from '../../core/actor.ts';
import { mappingOf, remarkOn } from '../../http/imports.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { type ImportOptions, importPanels } from './import-panels.ts';
import { type ImportReport, MOST_SENT_PANELS, type SendReport, type SentDeliveries } from './import-schemas.ts';
import type { Finding, PanelLine } from './panel-lines.ts';
import type { Step } from './plan-panel.ts';
import { readDeliveryFile } from './read-delivery-file.ts';

const byRow = (a: { row: number }, b: { row: number }): number => a.row - b.row;

const previewOf = ({ row, panel }: Step): ImportReport['preview'][number] => ({
  row,
  serialNumber: panel.serial,
  model: panel.model,
  orderNumber: panel.orderNumber ?? null,
  deliveryNumber: panel.deliveryNumber ?? null,
  palletNumber: panel.palletNumber ?? null,
  deliveredOn: panel.deliveredOn ?? null,
  pmax: panel.pmax ?? null,
  vpm: panel.vpm ?? null,
  ipm: panel.ipm ?? null,
});

export async function importFile(
  platform: Platform,
  actor: Actor,
  bytes: Buffer,
  options: ImportOptions & { map?: string[] },
): Promise<ImportReport> {
  const file = await readDeliveryFile(bytes, mappingOf(options.map));
  const { rejected, warnings, firstChanges, ...counts } = await importPanels(platform, actor, file.lines, options);
  return {
    ...counts,
    ...file.layout,
    rejected: [...file.rejected, ...rejected.map(file.explain)].sort(byRow),
    warnings: [...file.warnings, ...warnings.map(file.explain)].sort(byRow),
    preview: firstChanges.map(previewOf),
  };
}

export async function importJson(
  platform: Platform,
  actor: Actor,
  { deliveries }: SentDeliveries,
  options: ImportOptions,
): Promise<SendReport> {
  const lines: (PanelLine & { pointer: string })[] = [];
  for (const [deliveryAt, { pallets, ...delivery }] of deliveries.entries()) {
    for (const [palletAt, { panels, palletNumber }] of pallets.entries()) {
      for (const [panelAt, panel] of panels.entries()) {
        const pointer = `/deliveries/${deliveryAt}/pallets/${palletAt}/panels/${panelAt}`;
        lines.push({ ...delivery, palletNumber, ...panel, pointer, row: lines.length + 1 });
      }
    }
  }
  if (lines.length > MOST_SENT_PANELS) {
    throw new Problem(413, 'too_many_panels', `Send at most ${MOST_SENT_PANELS} panels at a time.`);
  }

  function explain({ row, field, value, why }: Finding): SendReport['rejected'][number] {
    const { pointer, serialNumber } = lines[row - 1] as (typeof lines)[number];
    const { code, reason, otherRow } = remarkOn(row, field, value, why);
    const twin = otherRow && `This is the same serial as ${lines[otherRow - 1]?.pointer}.`;
    return { pointer, serialNumber, code, reason: twin || reason };
  }
  const { created, updated, unchanged, rejected, warnings } = await importPanels(platform, actor, lines, options);
  return { created, updated, unchanged, rejected: rejected.sort(byRow).map(explain), warnings: warnings.map(explain) };
}
