import { Alert, Anchor, Group, Stack, Text } from '@mantine/core';
import { IconHourglass, IconInfoCircle } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useT } from '../../lib/texts.ts';
import { type Enrolled, useCoinFormat } from './coins.ts';

export function Expiring({ account: { expiring, programme } }: { account: Enrolled }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  if (expiring.length === 0) return null;
  return (
    <Stack gap={4}>
      {expiring.map(({ coins, expiresOn }) => (
        <Group key={expiresOn} gap={8} wrap="nowrap">
          <IconHourglass size={16} aria-hidden style={{ flex: 'none' }} />
          <Text>{t('expiring', { coins: format.coins(coins, programme), date: format.date(expiresOn) })}</Text>
        </Group>
      ))}
    </Stack>
  );
}

/** Says why the button for spending is disabled. */
function Obstacles({ account: { obstacles, programme, volume } }: { account: Enrolled }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  if (obstacles.length === 0) return null;
  const values = {
    level: format.level(programme, programme.minimumLevel),
    kw: format.kw(programme.minimumKw),
    total: format.kw(volume.totalKw),
    date: format.date(programme.spendingStartsOn),
  };
  return (
    <Alert color="blue" role="note" py="xs" icon={<IconInfoCircle size={18} aria-hidden />}>
      {obstacles.map((code) => (
        <div key={code}>{t(`obstacle.${code}`, values)}</div>
      ))}
      {obstacles.includes('TERMS_NOT_ACCEPTED') && (
        <Anchor
          inherit
          underline="always"
          renderRoot={(props) => <Link {...props} to="." search={{ tab: 'terms' }} hash="details" />}
        >
          {t('terms.read')}
        </Anchor>
      )}
    </Alert>
  );
}

export function BalanceFigures({ account: { programme, balance, value, held } }: { account: Enrolled }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  return (
    <Group gap="xl" align="start">
      <Stat label={programme.coinName} value={format.number(balance)} />
      {value && <Stat label={t('worth')} value={format.money(value)} />}
      {held > 0 && <Stat label={t('held')} value={format.number(held)} />}
    </Group>
  );
}

export function Balance({ account, actions }: { account: Enrolled; actions?: ReactNode }): ReactNode {
  const t = useT('coins');
  return (
    <Section title={t('balance')} actions={actions}>
      <BalanceFigures account={account} />
      <Expiring account={account} />
      {!account.programme.expiryDay && account.expiring.length === 0 && <Text c="dimmed">{t('rule.noExpiry')}</Text>}
      <Obstacles account={account} />
    </Section>
  );
}
