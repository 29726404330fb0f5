import { Button, Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { AccountStatus } from './parts.tsx';

export default function AccountCard(): ReactNode {
  const t = useT('bank-accounts');
  const payoutText = useT('payouts');
  const format = useFormat();
  const brand = useBrand().slug;
  const accounts = useGet('/v1/bank-accounts', { query: { brand } });
  const { data: payouts } = useGet('/v1/payouts', { query: { brand, limit: 3 } });
  const latest = (payouts?.list ?? []).map(({ reference, amount, status, executionDate, campaign }) => ({
    to: `/payouts?q=${reference}`,
    title: `${format.money(amount)} · ${payoutText(`status.${status}`)}`,
    note: format.date(executionDate),
    text: campaign.name,
  }));
  const open = (
    <Button component={Link} to="/bank-account" variant="default" size="xs">
      {t('nav.bankAccount')}
    </Button>
  );
  return (
    <Section title={payoutText('nav.payouts')} actions={open}>
      <Loaded query={accounts}>
        {({ list: [account] }) =>
          account ? (
            <Group gap="xs">
              <Text fw={600}>{account.maskedIban}</Text>
              <AccountStatus status={account.status} />
            </Group>
          ) : (
            <Text c="dimmed">{t('none.text')}</Text>
          )
        }
      </Loaded>
      {latest.length > 0 && <LinkList items={latest} />}
    </Section>
  );
}
