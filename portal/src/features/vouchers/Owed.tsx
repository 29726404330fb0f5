import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Stat } from '../../components/page/Stat.tsx';
import { useT } from '../../lib/texts.ts';
import { useCoinFormat } from '../coins/coins.ts';

/** What the brand has yet to pay the user's company. */
export function Owed(): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  const { slug, name } = useBrand();
  const debts = useGet('/v1/vouchers/owed', { query: { brand: slug } }).data?.list;
  if (!debts?.length) return null;
  return (
    <Group gap="xl">
      {debts.map(({ owed }) => (
        <Stat key={owed.currency} label={t('owedBy', { brand: name })} value={format.money(owed)} />
      ))}
    </Group>
  );
}
