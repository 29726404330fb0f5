import { Group, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useT } from '../../lib/texts.ts';
import { MoneyLiability } from '../budgets/MoneyLiability.tsx';
import { useCoinFormat } from './coins.ts';

const FIGURES = ['granted', 'spent', 'expired', 'owed', 'held', 'members'] as const;

export function Liability(): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const query = useGet('/v1/coins/liability', { query: { brand: useBrand().slug } });
  return (
    <Loaded query={query}>
      {({ list }) => (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
          {list.map((sums) => (
            <Section key={sums.programme.id} title={sums.programme.name}>
              <Group gap="xl" align="start">
                <Stat label={t('outstanding')} value={format.number(sums.outstanding)} />
                {sums.value && <Stat label={t('worth')} value={format.money(sums.value)} />}
              </Group>
              <Facts facts={FIGURES.map((name) => ({ label: t(`sum.${name}`), value: format.number(sums[name]) }))} />
            </Section>
          ))}
          <MoneyLiability />
        </SimpleGrid>
      )}
    </Loaded>
  );
}
