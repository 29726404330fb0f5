import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { spacedIban } from './BankFields.tsx';

export type Account = Schemas['BankAccountDetails'];
export type Status = Account['status'];

const TONES: Record<Status, Tone> = {
  SUBMITTED: 'info',
  AWAITING_LETTER: 'warning',
  REJECTED: 'danger',
  VERIFIED: 'success',
  REPLACED: 'neutral',
};
export const STATUSES = Object.keys(TONES) as Status[];

export function AccountStatus({ status }: { status: Status }): ReactNode {
  const t = useT('bank-accounts');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}

export function AccountFacts({ account }: { account: Account }): ReactNode {
  const t = useT('bank-accounts');
  const format = useFormat();
  return (
    <Section title={t('nav.bankAccount')} description={account.viaBranch && t('viaBranch')}>
      <Text fz="lg" fw={600}>
        {spacedIban(account.iban)}
      </Text>
      <Facts
        facts={[
          { label: t('owner'), value: account.owner },
          { label: t('bank'), value: account.bankName },
          { label: 'BIC', value: account.bic },
          { label: t('address.country'), value: format.country(account.country) },
          { label: t('vat'), value: account.salestaxid },
          account.applyToBranches && { label: t('applyToBranches'), value: t('yes') },
        ]}
      />
    </Section>
  );
}

export function History({ account }: { account: Account }): ReactNode {
  const t = useT('bank-accounts');
  const format = useFormat();
  return (
    <Section title={t('history')}>
      <Stack component="ol" m={0} p={0}>
        {account.history.map(({ id, status, manual, reason, author, createdAt }) => (
          <Stack component="li" key={id} gap={4}>
            <Group gap="xs">
              <AccountStatus status={status} />
              {manual && <Text fz={13}>{t('manual')}</Text>}
            </Group>
            {reason && <Text>{reason}</Text>}
            <Text c="dimmed" fz={13}>
              {[author, format.dateTime(createdAt)].filter(Boolean).join(' · ')}
            </Text>
          </Stack>
        ))}
      </Stack>
    </Section>
  );
}
