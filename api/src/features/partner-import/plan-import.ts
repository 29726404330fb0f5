import { changedFields } from '../../core/change-log.ts';
import { withCertification } from '../partners/manage-relations.ts';
import type { Relation } from '../partners/write-partners.ts';
import { findCountry } from '../store-import/read-country.ts';
import type { KnownPartner } from './known-partners.ts';
import { type Match, PartnerIndex } from './partner-index.ts';
import { type Entry, readDetails } from './read-rows.ts';
import { duplicateOf, remarkOn } from './remarks.ts';
import type { Remark } from './schemas.ts';
import { RELATION_COLUMNS, toColumns, type ValueField, type Values } from './values.ts';

export interface PlannedRow {
  row: number;
  partnerId: number | null;
  changes: Values;
  /** The columns that change in the relation, with those that follow from them. */
  relation: Relation;
  after: Values;
  /** What to remember of the row, if that is not what is remembered already. */
  cells?: Values;
}

export interface Plan {
  rows: PlannedRow[];
  rejected: Remark[];
  warnings: Remark[];
}

function findPartner(index: PartnerIndex, entry: Entry, defaultCountry?: string): Match | Remark {
  const { row, cells, values } = entry;
  if (cells.orgunitID) {
    const candidates = index.with('id', cells.orgunitID.value);
    if (candidates.length === 0) return remarkOn(row, 'unknown_partner', cells.orgunitID);
    const isTaken = index.with('erp', values.erpnumber).some((partner) => partner !== candidates[0]);
    return isTaken ? remarkOn(row, 'erp_number_taken', cells.erpnumber) : { candidates, isCertain: true };
  }
  const country = values.country ?? findCountry(cells.salestaxid?.value.slice(0, 2) ?? '') ?? defaultCountry ?? '';
  const match = index.match({ ...readDetails(entry, country).values, ...values });
  if (match.candidates.length > 1) return remarkOn(row, 'ambiguous_partner');
  if (match.candidates.length === 0 && !values.displayname) return remarkOn(row, 'name_missing');
  return match;
}

/** A field changes only if its cell has changed since the last import, so that later edits survive. */
function changesOf({ current, lastImported }: KnownPartner, values: Values, isCertain: boolean): Values {
  const identifying: ValueField[] = isCertain ? [] : ['displayname', 'erpnumber'];
  const changed = (Object.keys(values) as ValueField[]).filter(
    (field) =>
      values[field] !== current[field] &&
      values[field] !== lastImported[field] &&
      !(identifying.includes(field) && current[field]),
  );
  return Object.fromEntries(changed.map((field) => [field, values[field]]));
}

/** Without a new end in the row, the rule may give one, but never against an end that the row states. */
function relationOf({ current, certifiedSince = null }: KnownPartner, changes: Values, values: Values): Relation {
  const before = {
    tier: current.erpusage ?? null,
    certifiedOn: current.certifiedOn ?? null,
    certifiedSince,
    certifiedUntil: current.certifiedUntil ?? null,
  };
  const certifiedUntil = changes.certifiedUntil ?? (values.certifiedUntil && current.certifiedUntil);
  return withCertification(before, toColumns(RELATION_COLUMNS, { ...changes, certifiedUntil }));
}

function planRow(index: PartnerIndex, entry: Entry, plan: Plan, defaultCountry?: string): Remark[] {
  const { row, cells } = entry;
  const match = findPartner(index, entry, defaultCountry);
  if ('code' in match) return [match];
  const partner = match.candidates[0] ?? { id: null, isApproved: true, current: {}, lastImported: {}, stores: [] };
  if (partner.row) return [duplicateOf(row, partner.row)];
  const country = entry.values.country ?? partner.current.country ?? defaultCountry;
  if (!country) return [remarkOn(row, 'country_missing')];

  const details = readDetails(entry, country);
  const values = { ...details.values, ...entry.values };
  const changes = { ...changesOf(partner, values, match.isCertain), ...(!partner.id && { country }) };
  const relation = relationOf(partner, changes, values);
  const after = { ...partner.current, ...changes, certifiedUntil: relation.certifiedUntil ?? undefined };
  if (after.certifiedOn && after.certifiedUntil && after.certifiedUntil < after.certifiedOn) {
    return [remarkOn(row, 'ends_before_start')];
  }

  const { current, lastImported } = partner;
  const clashes = (Object.keys(changes) as ValueField[]).filter(
    (field) => field in lastImported && lastImported[field] !== current[field],
  );
  plan.warnings.push(
    ...details.warnings,
    ...clashes.map((field) => remarkOn(row, 'edited_since', cells[field] ?? cells.zipcode)),
  );
  const isRemembered = changedFields(lastImported, values).length === 0;
  plan.rows.push({ row, partnerId: partner.id, changes, relation, after, cells: isRemembered ? undefined : values });
  index.add(Object.assign(partner, { row, current: after }));
  return [];
}

/** Decides all that an import will do. It changes nothing, so it is the preview too. */
export function planImport(entries: Entry[], known: KnownPartner[], defaultCountry?: string): Plan {
  const index = new PartnerIndex();
  for (const partner of known) index.add(partner);
  const plan: Plan = { rows: [], rejected: [], warnings: [] };
  for (const entry of entries) {
    plan.rejected.push(...(entry.faults.length > 0 ? entry.faults : planRow(index, entry, plan, defaultCountry)));
  }
  return plan;
}

export const changesSomething = ({ changes }: PlannedRow): boolean => Object.keys(changes).length > 0;
