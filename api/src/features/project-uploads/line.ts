import { isBlank, oneLine, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { columnLetters } from '../../platform/spreadsheets/columns.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import type { Field } from './columns.ts';
import { type Remark, remarkOn } from './remarks.ts';
import type { Upload } from './tables.ts';

const MOST_REMARKS = 20;

/** A row's cells by field, and what has been found wrong with them. */
export class Line {
  readonly remarks: Remark[] = [];

  constructor(
    private readonly upload: Upload,
    readonly row: Row,
  ) {}

  text(field: Field): string | undefined {
    const cell = this.row.cells[this.upload.columns[field] ?? -1] ?? '';
    return isBlank(cell) ? undefined : oneLine(cell);
  }

  /** Undefined for an empty cell, and for one that cannot be read, which is remarked on. */
  read<Value>(field: Field, reader: (cell: string) => Value | Unreadable): Value | undefined {
    const cell = this.text(field);
    const value = cell === undefined ? undefined : reader(cell);
    if (!(value instanceof Unreadable)) return value;
    this.note(value.code, field);
    return undefined;
  }

  /** About a field or a column's index, or else the whole row. */
  note(code: string, about?: Field | number, { value, otherRow }: { value?: string; otherRow?: number } = {}): void {
    const index = typeof about === 'string' ? this.upload.columns[about] : about;
    const column = index === undefined ? '' : this.upload.headers[index] || columnLetters(index);
    const remark = remarkOn(code, column, value ?? this.row.cells[index ?? -1], otherRow);
    const isRepeated = this.remarks.some(
      (own) => own.code === code && own.column === column && own.value === remark.value,
    );
    if (!isRepeated && this.remarks.length < MOST_REMARKS) this.remarks.push(remark);
  }
}
