import { Checkbox, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import { ActionMenu } from '../ActionMenu.tsx';
import { openRow, RowCheckbox, RowName, type RowsProps } from './Row.tsx';
import type { Column } from './types.ts';
import type { ListState } from './use-list-state.ts';

const SORT_ICONS = { ascending: IconArrowUp, descending: IconArrowDown, none: IconSelector };

function Heading<Row>({
  column: { header, sort, align },
  state,
}: {
  column: Column<Row>;
  state: ListState;
}): ReactNode {
  if (!sort) return <th data-align={align}>{header}</th>;
  const way =
    ({ [`${sort}_ASC`]: 'ascending', [`${sort}_DESC`]: 'descending' } as const)[state.sortOrder ?? ''] ?? 'none';
  const SortIcon = SORT_ICONS[way];
  return (
    <th data-align={align} aria-sort={way}>
      <button
        type="button"
        onClick={() => state.change({ sortOrder: `${sort}_${way === 'ascending' ? 'DESC' : 'ASC'}` })}
      >
        {header}
        <SortIcon size={14} aria-hidden />
      </button>
    </th>
  );
}

export function ListTable<Row>(props: RowsProps<Row>): ReactNode {
  const { label, columns, rows, rowID, rowActions, state, selection } = props;
  const t = useT();
  const selected = rows.filter((row) => selection?.has(row)).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <div className="list-table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {selection && (
              <td className="list-control">
                <Checkbox
                  aria-label={t('list.selectPage')}
                  checked={selected === rows.length}
                  indeterminate={selected > 0 && selected < rows.length}
                  onChange={() => selection.set(rows, selected < rows.length)}
                />
              </td>
            )}
            {columns.map((column) => (
              <Heading key={column.header} column={column} state={state} />
            ))}
            {rowActions && (
              <th>
                <VisuallyHidden>{t('actions')}</VisuallyHidden>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={rowID(row)}
              className="list-row"
              data-selected={selection?.has(row) || undefined}
              onClick={openRow}
            >
              {selection && (
                <td className="list-control">
                  <RowCheckbox row={row} selection={selection} />
                </td>
              )}
              {columns.map(({ header, cell, align }, index) => (
                <td key={header} data-align={align}>
                  {index === 0 ? <RowName {...props} row={row} /> : cell(row)}
                </td>
              ))}
              {rowActions && (
                <td className="list-control">
                  <ActionMenu actions={rowActions(row)} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
