import { Button } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../../api/queries.ts';
import { ActionMenu, type MenuAction, type Optional } from '../../../components/ActionMenu.tsx';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import type { Sale, Status } from '../sale.ts';
import { type Move, MoveDialog } from './MoveDialog.tsx';
import { approvalOf, approveSales } from './moves.ts';
import { ShipmentDialog } from './ShipmentDialog.tsx';

/** The moves with a button of their own, by its text. */
const SHORTCUTS: [string, Status][] = [
  ['decline', 'REJECTED'],
  ['askForData', 'DATA_INCOMPLETE'],
  ['overrule', 'FORCE_TO_PROCESS'],
  ['clawBack', 'CLAWBACK'],
];

export function ReviewActions({ sale, more }: { sale: Sale; more: Optional<MenuAction> }): ReactNode {
  const t = useT('sales');
  const { run, running } = useAction(t);
  const [move, setMove] = useState<Move>();
  const [isShipping, setShipping] = useState(false);
  const queue = useGet(
    '/v1/sale-reviews',
    { query: { brand: sale.brand, limit: 1 } },
    { enabled: sale.stage !== 'IN_REVIEW' },
  );
  const next = sale.stage !== 'IN_REVIEW' && queue.data?.list.find(({ id }) => id !== sale.id);
  const open = (text: string, status?: Status) => () => setMove({ title: t(text), sales: [sale], status });
  return (
    <>
      <ActionMenu
        bordered
        actions={[sale.nextStatuses.length > 0 && { label: t('setStatus'), run: open('setStatus') }, ...more]}
      />
      {SHORTCUTS.filter(([, status]) => sale.nextStatuses.includes(status)).map(([text, status]) => (
        <Button key={status} variant="default" onClick={open(text, status)}>
          {t(text)}
        </Button>
      ))}
      {next && (
        <Button
          component={Link}
          to={`/sale/${next.id}`}
          variant="default"
          rightSection={<IconArrowRight size={16} aria-hidden />}
        >
          {t('nextInQueue')}
        </Button>
      )}
      {sale.reward === 'GIFT' && sale.stage === 'APPROVED' && (
        <Button onClick={() => setShipping(true)}>{t('ship')}</Button>
      )}
      {approvalOf(sale) && (
        <Button loading={running} onClick={() => run(() => approveSales([sale]), { success: t('stage.APPROVED') })}>
          {t('approve')}
        </Button>
      )}
      {move && <MoveDialog {...move} onClose={() => setMove(undefined)} />}
      {isShipping && <ShipmentDialog sale={sale} onClose={() => setShipping(false)} />}
    </>
  );
}
