import { Code, Group, ScrollArea, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Request } from './request.ts';

export function Serials({ serials }: { serials: string[] }): ReactNode {
  const t = useT('project-requests');
  const label = t('disputedSerials', { number: useFormat().number(serials.length) });
  return (
    <Stack gap={6}>
      <Text c="dimmed" fz={13}>
        {label}
      </Text>
      <ScrollArea.Autosize mah={160} type="auto" viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': label }}>
        <Group gap={6}>
          {serials.map((serial) => (
            <Code key={serial} fz="sm">
              {serial}
            </Code>
          ))}
        </Group>
      </ScrollArea.Autosize>
    </Stack>
  );
}

function PanelCell({ serialnumber, model, verified }: Schemas['SwappedPanel']): ReactNode {
  const t = useT('project-requests');
  return (
    <Table.Td valign="top" style={{ overflowWrap: 'anywhere' }}>
      <Text ff="monospace" fw={600}>
        {serialnumber}
      </Text>
      <Text c="dimmed" mb={4}>
        {model}
      </Text>
      <StatusBadge tone={verified ? 'success' : 'warning'}>{t(verified ? 'delivered' : 'notDelivered')}</StatusBadge>
    </Table.Td>
  );
}

/** What exactly is asked for. */
export function Particulars({ request: { panels, consumer, disputedSerials } }: { request: Request }): ReactNode {
  const t = useT('project-requests');
  const format = useFormat();
  if (disputedSerials.length > 0) return <Serials serials={disputedSerials} />;
  if (consumer) {
    const { address, email, phone } = consumer.person;
    return (
      <Facts
        facts={[
          { label: t('newOwner'), value: consumer.name },
          address && { label: t('address'), value: format.address(address) },
          email !== null && { label: t('email'), value: email },
          phone !== null && { label: t('phone'), value: phone },
        ]}
      />
    );
  }
  if (panels.length === 0) return null;
  return (
    <Table layout="fixed" withTableBorder>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t('oldSerial')}</Table.Th>
          <Table.Th>{t('newSerial')}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {panels.map(({ from, to }) => (
          <Table.Tr key={from.serialnumber}>
            <PanelCell {...from} />
            <PanelCell {...to} />
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
