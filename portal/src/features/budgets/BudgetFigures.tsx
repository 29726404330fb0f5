import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export function BudgetFigures({ budgets }: { budgets: Schemas['Budget'][] }): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  return budgets.map((budget) => (
    <Group key={budget.id} gap="12px 40px" align="start">
      {(['available', 'reserved', 'paid'] as const).map((part) => (
        <Stat key={part} label={t(part)} value={format.money(budget[part])} />
      ))}
    </Group>
  ));
}
