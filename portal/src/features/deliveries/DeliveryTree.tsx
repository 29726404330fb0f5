import './deliveries.css';
import { Button, Table, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight, IconFileInvoice, IconStack2, IconTruckDelivery } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../api/types.ts';
import type { Column } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { type Panel, PanelStatus, useFlashColumns } from './panel-columns.tsx';

type Node = Schemas['DeliveryNode'];

const ICONS = { ORDER: IconFileInvoice, DELIVERY: IconTruckDelivery, PALLET: IconStack2 };
const SHOWN_AT_ONCE = 100;

function PanelTable({ panels, label }: { panels: Panel[]; label: string }): ReactNode {
  const t = useT('deliveries');
  const columns: Column<Panel>[] = [
    { header: t('field.serialNumber'), cell: ({ serialNumber }) => <b>{serialNumber}</b> },
    ...useFlashColumns(),
    { header: t('field.model'), cell: ({ model }) => model },
    ...(panels.some(({ ean }) => ean) ? [{ header: t('field.ean'), cell: ({ ean }: Panel) => ean }] : []),
    { header: t('status'), cell: (panel) => <PanelStatus panel={panel} /> },
  ];
  return (
    <Table.ScrollContainer
      minWidth={0}
      type="native"
      className="panel-values"
      tabIndex={0}
      role="group"
      aria-label={label}
    >
      <Table>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ header, align }) => (
              <Table.Th key={header} ta={align}>
                {header}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {panels.map((panel) => (
            <Table.Tr key={panel.serialNumber}>
              {columns.map(({ header, align, cell }) => (
                <Table.Td key={header} ta={align}>
                  {cell(panel)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

function Branch({ node, startsOpen }: { node: Node; startsOpen: boolean }): ReactNode {
  const t = useT('deliveries');
  const [open, setOpen] = useState(startsOpen);
  const BranchIcon = ICONS[node.type as keyof typeof ICONS];
  const name = t(`node.${node.type}`, { number: node.number });
  return (
    <div>
      <UnstyledButton className="delivery-branch" aria-expanded={open} onClick={() => setOpen(!open)}>
        <IconChevronRight size={16} className="delivery-chevron" aria-hidden />
        <BranchIcon size={18} stroke={1.6} aria-hidden />
        <Text span fw={600}>
          {name}
        </Text>{' '}
        <Text span c="dimmed" ml="auto" flex="none">
          {t('panelCount', { count: node.leafSize })}
        </Text>
      </UnstyledButton>
      {open && (
        <div className="delivery-children">
          <DeliveryTree nodes={node.children} label={name} />
        </div>
      )}
    </div>
  );
}

/** A branch starts open if it is the only one, or has pallets below it and few siblings. */
export function DeliveryTree({ nodes, label }: { nodes: Node[]; label: string }): ReactNode {
  const t = useT('deliveries');
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const shown = nodes.slice(0, limit);
  const panels = shown.flatMap(({ panel }) => panel ?? []);
  const startsOpen = ({ type }: Node): boolean => nodes.length <= (type === 'PALLET' ? 1 : 3);
  return (
    <div>
      {shown.map(
        (node) =>
          !node.panel && <Branch key={`${node.type} ${node.number}`} node={node} startsOpen={startsOpen(node)} />,
      )}
      {panels.length > 0 && <PanelTable panels={panels} label={label} />}
      {nodes.length > limit && (
        <Button variant="default" size="xs" my="xs" onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
          {t('showMore')}
        </Button>
      )}
    </div>
  );
}
