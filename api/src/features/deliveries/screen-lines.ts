import type { CalendarDate } from '../../platform/clock.ts';
import { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { isShortenedNumber, readSerial } from '../projects/serials.ts';
import type { Finding, PanelLine } from './panel-lines.ts';
import { palletKey } from './write-pallets.ts';

export type KeyedLine = PanelLine & { key: string };

const SHORTENED = new Unreadable('has lost digits: a spreadsheet program took it for a number', 'digits_lost');
const OTHER_DATE = new Unreadable('differs from the first date of this pallet, which counts', 'other_date');
const PREFIX_REMOVED = new Unreadable('is a barcode prefix, and was removed here and below', 'prefix_removed');
const repeats = (otherRow: number): Unreadable =>
  new Unreadable(`is the same serial as in row ${otherRow}`, 'duplicate', { otherRow });

/** Settles what depends on other lines: each serial counts once, and each pallet has one date. */
export class LineScreen {
  readonly rejected: Finding[] = [];
  readonly warnings: Finding[] = [];
  readonly #firstRows = new Map<string, number>();
  readonly #dates = new Map<string, CalendarDate>();
  readonly #removedPrefixes = new Set<string>();

  constructor(private readonly prefixes: string[]) {}

  /** Gives nothing for a line that is rejected. */
  pass(line: PanelLine): KeyedLine[] {
    const { row, serialNumber: value } = line;
    const { serial, key, removedPrefix } = readSerial(value, this.prefixes);
    const earlier = this.#firstRows.get(key);
    if (earlier || isShortenedNumber(value)) {
      this.rejected.push({ row, field: 'serialNumber', value, why: earlier ? repeats(earlier) : SHORTENED });
      return [];
    }
    this.#firstRows.set(key, row);
    if (removedPrefix && !this.#removedPrefixes.has(removedPrefix)) {
      this.#removedPrefixes.add(removedPrefix);
      this.warnings.push({ row, field: 'serialNumber', value: removedPrefix, why: PREFIX_REMOVED });
    }
    return [{ ...line, key, serialNumber: serial, deliveredOn: this.#dateOf(line) }];
  }

  #dateOf(line: PanelLine): CalendarDate | undefined {
    const { row, deliveredOn, distributor } = line;
    const pallet = `${distributor}\n${palletKey(line)}`;
    const first = this.#dates.get(pallet);
    if (!deliveredOn) return first;
    if (!first) this.#dates.set(pallet, deliveredOn);
    else if (first !== deliveredOn)
      this.warnings.push({ row, field: 'deliveredOn', value: deliveredOn, why: OTHER_DATE });
    return first ?? deliveredOn;
  }
}
