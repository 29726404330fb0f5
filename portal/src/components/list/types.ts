import type { ReactNode } from 'react';
import type { Icon } from '../../app/feature.ts';
import type { MenuAction, Optional } from '../ActionMenu.tsx';

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** The key of the API's `sortOrder`, without `_ASC` or `_DESC`. */
  sort?: string;
  align?: 'right';
  hideOnPhone?: boolean;
}

export interface FilterInput {
  label: string;
  value: string | undefined;
  onChange(value: string | undefined): void;
}

/** `name` is the parameter both in the address bar and for the API. Several values are joined by commas. */
export type Filter = { name: string; label: string } & (
  | { type: 'select' | 'multi'; options: { value: string; label: string }[] }
  | { type: 'flag' | 'date' | 'text' }
  | { type: 'custom'; render(input: FilterInput): ReactNode; describe?(value: string): ReactNode }
);

export interface BulkAction<Row> {
  label: string;
  icon?: Icon;
  danger?: boolean;
  disabled?(rows: Row[]): boolean;
  /** The selection is cleared if it gives true, as `useAction`'s `run` does. A dialog calls `clearSelection` instead. */
  run(rows: Row[], clearSelection: () => void): unknown;
}

export interface AlternativeView<Query> {
  /** Its name in the address bar, such as `map`. */
  value: string;
  label: string;
  icon: Icon;
  /** Gets the brand, search and filters, without paging. */
  render(query: Query): ReactNode;
}

export interface RowProps<Row> {
  /** The first column names the row: it is the link, and the title of the card on a phone. */
  columns: Optional<Column<Row>>;
  rowLink?(row: Row): string;
  /** Instead of a link, for a row that opens in a dialog. */
  onRowClick?(row: Row): void;
  rowActions?(row: Row): Optional<MenuAction>;
}

export interface Selection<Row> {
  rows: Row[];
  has(row: Row): boolean;
  set(rows: Row[], selected: boolean): void;
  clear(): void;
}
