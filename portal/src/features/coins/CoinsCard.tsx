import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { BalanceFigures, Expiring } from './Balance.tsx';
import { isEnrolled, useCoinFormat } from './coins.ts';
import { LevelProgress } from './Level.tsx';
import { Welcome } from './Welcome.tsx';

export default function CoinsCard(): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const { slug: brand, hasPanels } = useBrand();
  const { data: account } = useGet('/v1/coins', { query: { brand } }, { enabled: hasPanels });
  if (!account || !isEnrolled(account) || !account.isMember) return null;
  const { programme, level } = account;
  return (
    <Section
      title={programme.name}
      description={level && format.level(programme, level)}
      actions={
        <Button variant="default" size="xs" component={Link} to="/programme">
          {t('toStatement')}
        </Button>
      }
    >
      <BalanceFigures account={account} />
      <Expiring account={{ ...account, expiring: account.expiring.slice(0, 1) }} />
      <LevelProgress account={account} />
      <Welcome account={account} />
    </Section>
  );
}
