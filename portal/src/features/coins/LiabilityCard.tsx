import { Button, Group } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useT } from '../../lib/texts.ts';
import { useCoinFormat } from './coins.ts';

export default function LiabilityCard(): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const { data } = useGet('/v1/coins/liability', { query: { brand: useBrand().slug } });
  const used = data?.list.filter(({ granted, held }) => granted > 0 || held > 0) ?? [];
  if (used.length === 0) return null;
  const held = used.reduce((sum, own) => sum + own.held, 0);
  return (
    <Section
      title={t('outstanding')}
      actions={
        <Button variant="default" size="xs" component={Link} to="/recoins">
          {t('nav.coins')}
        </Button>
      }
    >
      <Group gap="xl" align="start">
        {used.map(({ programme, outstanding, value }) => (
          <Stat
            key={programme.id}
            label={programme.name}
            value={value ? format.money(value) : format.coins(outstanding, programme)}
          />
        ))}
        {held > 0 && <Stat label={t('held')} value={format.number(held)} to="/recoins" search={{ tab: 'held' }} />}
      </Group>
    </Section>
  );
}
