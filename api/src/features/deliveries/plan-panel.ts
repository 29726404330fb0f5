import { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { nameKey } from '../store-import/names.ts';
import type { FindModel } from './models.ts';
import type { Field, Finding, PanelLine } from './panel-lines.ts';
import type { StoredPanel } from './stored-panels.ts';
import type { DeliveredPanel } from './write-deliveries.ts';

export interface Importer {
  brandId: number;
  isStaff: boolean;
  /** For lines that name none. A distributor's user always has one. */
  distributorId?: number;
  /** Those that lines may name, by `nameKey`. */
  distributors: Map<string, number>;
  findModel: FindModel;
}

export interface Step {
  row: number;
  outcome: 'created' | 'updated' | 'unchanged';
  panel: DeliveredPanel & { model: string };
}

const FOREIGN = new Unreadable('is in a delivery that is not yours', 'foreign_serial');
const IN_USE = new Unreadable('is in a project, so what is known about it cannot be changed', 'panel_in_use');
const NO_MODEL = new Unreadable('is new, so it needs an EAN or a model', 'model_missing');
const UNKNOWN_DISTRIBUTOR = new Unreadable('is not a listed distributor that you act for', 'unknown_distributor');

const FACTS = [
  'productId',
  'distributorId',
  'orderNumber',
  'deliveryNumber',
  'palletNumber',
  'pmax',
  'vpm',
  'ipm',
] as const;

const differ = (a: unknown, b: unknown): boolean => `${a ?? ''}`.toUpperCase() !== `${b ?? ''}`.toUpperCase();

/** Decides what a line would do. What it leaves empty stays as it is, and a panel in a project may only gain values. */
export function planPanel(importer: Importer, line: PanelLine, stored: StoredPanel | undefined): Step | Finding {
  const { row, serialNumber: serial } = line;
  const refuse = (why: Unreadable, field: Field = 'serialNumber'): Finding => ({
    row,
    field,
    value: `${line[field]}`,
    why,
  });
  if (stored && !importer.isStaff && stored.distributorId !== importer.distributorId) return refuse(FOREIGN);

  const distributorId = line.distributor
    ? importer.distributors.get(nameKey(line.distributor))
    : importer.distributorId;
  if (line.distributor && !distributorId) return refuse(UNKNOWN_DISTRIBUTOR, 'distributor');
  const model = importer.findModel(line) ?? (stored && { id: stored.productId, name: stored.model });
  if (!model) return refuse(NO_MODEL);
  if ('why' in model) return model;

  const panel: Step['panel'] = {
    serial,
    productId: model.id,
    model: model.name,
    distributorId: distributorId ?? stored?.distributorId,
    orderNumber: line.orderNumber ?? stored?.orderNumber,
    deliveryNumber: line.deliveryNumber ?? stored?.deliveryNumber,
    palletNumber: line.palletNumber ?? stored?.palletNumber,
    deliveredOn: line.deliveredOn ?? stored?.deliveredOn,
    isFormerDate: !line.deliveredOn,
    pmax: line.pmax ?? stored?.pmax,
    vpm: line.vpm ?? stored?.vpm,
    ipm: line.ipm ?? stored?.ipm,
  };
  if (!stored) return { row, outcome: 'created', panel };

  const changed = FACTS.filter((fact) => differ(panel[fact], stored[fact]));
  if (stored.inUse && changed.some((fact) => stored[fact] !== null)) return refuse(IN_USE);
  const isSame = changed.length === 0 && panel.deliveredOn === stored.deliveredOn;
  return { row, outcome: isSame ? 'unchanged' : 'updated', panel };
}
