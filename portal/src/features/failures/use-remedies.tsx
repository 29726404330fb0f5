import { Button } from '@mantine/core';
import { IconRefresh, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { MenuAction } from '../../components/ActionMenu.tsx';
import type { BulkAction } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

interface Row {
  id: number;
}

interface Calls {
  retry(id: number): Promise<unknown>;
  retryAll(): Promise<{ retried: number }>;
  discard(id: number): Promise<unknown>;
  /** What is lost by discarding. */
  warning: string;
}

interface Remedies {
  rowActions(row: Row): MenuAction[];
  bulkActions: BulkAction<Row>[];
  tools: ReactNode;
}

/** The props that let a list's rows be tried again or discarded. */
export function useRemedies({ retry, retryAll, discard, warning }: Calls): Remedies {
  const t = useT('failures');
  const { run, running } = useAction(t);
  const inTurn = (rows: Row[], call: (id: number) => Promise<unknown>) => async (): Promise<void> => {
    for (const { id } of rows) await call(id);
  };
  const question = { title: t('discard.question'), text: warning, confirmLabel: t('discard.confirm'), danger: true };

  const bulkActions: BulkAction<Row>[] = [
    {
      label: t('retry'),
      icon: IconRefresh,
      run: (rows) => run(inTurn(rows, retry), { success: t('retried', { number: rows.length }) }),
    },
    {
      label: t('discard.confirm'),
      icon: IconTrash,
      danger: true,
      run: (rows) => run(inTurn(rows, discard), { confirm: question, success: t('discarded') }),
    },
  ];
  return {
    bulkActions,
    rowActions: (row) =>
      bulkActions.map(({ label, icon, danger, run: act }) => ({
        label,
        icon,
        danger,
        run: () => act([row], () => {}),
      })),
    tools: (
      <Button
        variant="default"
        leftSection={<IconRefresh size={16} aria-hidden />}
        loading={running}
        onClick={() => run(retryAll, { success: ({ retried }) => t('retried', { number: retried }) })}
      >
        {t('retryAll')}
      </Button>
    ),
  };
}
