import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { eanKey } from '../catalog/ean.ts';
import { nameKey } from '../store-import/names.ts';
import type { Finding, PanelLine } from './panel-lines.ts';

export interface Model {
  id: number;
  name: string;
}

const UNKNOWN = new Unreadable('is not in the catalog', 'unknown_product');
const AMBIGUOUS = new Unreadable('is the name of several products. Give the EAN or article number', 'ambiguous_model');
const MISMATCH = new Unreadable('is another product than the EAN names', 'model_mismatch');

/** Undefined for a line that names no model. */
export type FindModel = (line: PanelLine) => Model | Finding | undefined;

/** Finds products by EAN, else by article number or name. */
export async function loadModels(db: Db, brandId: number): Promise<FindModel> {
  const catalog = db.selectFrom('products').select(['id', 'name', 'ean', 'articleNumber']);
  const products = await catalog.where('brandId', '=', brandId).execute();
  const byEan = groupBy(products, ({ ean }) => ean && eanKey(ean));
  const byNumber = groupBy(products, ({ articleNumber }) => articleNumber?.toLowerCase());
  const byName = groupBy(products, ({ name }) => nameKey(name));

  return ({ row, ean, model }) => {
    const named = model ? (byNumber.get(model.toLowerCase()) ?? byName.get(nameKey(model)) ?? []) : [];
    const aboutModel = (why: Unreadable): Finding => ({ row, field: 'model', value: model ?? '', why });
    const [numbered] = ean ? (byEan.get(eanKey(ean)) ?? []) : [];
    if (numbered) return named.length === 0 || named.includes(numbered) ? numbered : aboutModel(MISMATCH);
    // The name decides only if the catalog has no other EAN for it.
    if (ean && named.every((product) => product.ean)) return { row, field: 'ean', value: ean, why: UNKNOWN };
    if (named.length > 1) return aboutModel(AMBIGUOUS);
    return model ? (named[0] ?? aboutModel(UNKNOWN)) : undefined;
  };
}
