import { ScrollArea, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { NO_VALUE } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { PreviewColumn } from './types.ts';

interface Props<Row> {
  label?: string;
  rows: Row[];
  columns: PreviewColumn<Row>[];
}

/** Rows of a file, each after its number. */
export function PreviewTable<Row extends { row: number }>({ label, rows, columns }: Props<Row>): ReactNode {
  const t = useT('spreadsheet');
  if (rows.length === 0) return null;
  return (
    <ScrollArea.Autosize
      mah={280}
      type="auto"
      className="import-table"
      viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': label ?? t('changes') }}
    >
      <Table stickyHeader>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={64}>{t('row')}</Table.Th>
            {columns.map(({ header }) => (
              <Table.Th key={header}>{header}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={index}>
              <Table.Td c="dimmed">{row.row}</Table.Td>
              {columns.map(({ header, cell }) => (
                <Table.Td key={header}>{cell(row) ?? NO_VALUE}</Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </ScrollArea.Autosize>
  );
}
