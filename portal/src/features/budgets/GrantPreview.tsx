import { ScrollArea, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export function GrantPreview({ report }: { report: Omit<Schemas['BudgetGrantReport'], 'overdrawn'> }): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const { preview, totals, created, updated } = report;
  const more = created + updated - preview.length;
  return (
    <>
      <ScrollArea.Autosize
        mah={260}
        type="auto"
        viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': t('grant.preview') }}
      >
        <Table stickyHeader>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t('partner')}</Table.Th>
              <Table.Th ta="right">{t('grant.change')}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {preview.map(({ partner, change }) => (
              <Table.Tr key={`${partner.id} ${change.currency}`}>
                <Table.Td>{partner.name}</Table.Td>
                <Table.Td ta="right">{format.money(change)}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </ScrollArea.Autosize>
      {more > 0 && <Text c="dimmed">{t('grant.more', { number: format.number(more) })}</Text>}
      <Text fw={600}>{t('grant.total', { amount: format.list(totals.map(format.money)) })}</Text>
    </>
  );
}
