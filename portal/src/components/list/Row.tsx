import { Checkbox } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { MouseEvent, ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import type { Column, RowProps, Selection } from './types.ts';
import type { ListState } from './use-list-state.ts';

/** What the table and the cards both get. */
export interface RowsProps<Row> extends RowProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowID(row: Row): string | number;
  state: ListState;
  selection: Selection<Row> | undefined;
}

export function RowName<Row>({ row, columns, rowLink, onRowClick }: RowsProps<Row> & { row: Row }): ReactNode {
  const name = columns[0]?.cell(row);
  if (rowLink) {
    return (
      <Link to={rowLink(row)} className="list-row-opener">
        {name}
      </Link>
    );
  }
  if (!onRowClick) return name;
  return (
    <button type="button" className="list-row-opener" onClick={() => onRowClick(row)}>
      {name}
    </button>
  );
}

/** A click anywhere on a row opens it, unless it was meant for a control or selected some text. */
export function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  const clicked = target as HTMLElement;
  const onControl = clicked.closest('a, button, input, label, [role=menu], [role=listbox], .list-control');
  if (onControl || !currentTarget.contains(clicked) || getSelection()?.toString()) return;
  currentTarget.querySelector<HTMLElement>('.list-row-opener')?.click();
}

export function RowCheckbox<Row>({ row, selection }: { row: Row; selection: Selection<Row> }): ReactNode {
  const t = useT();
  return (
    <Checkbox
      aria-label={t('list.selectRow')}
      checked={selection.has(row)}
      onChange={({ target }) => selection.set([row], target.checked)}
    />
  );
}
