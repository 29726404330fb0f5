import { Button, Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useCoinFormat } from '../coins/coins.ts';
import { type Payment, PaymentDialog } from './PaymentDialog.tsx';
import { VoucherList } from './VoucherList.tsx';

function Debts(): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  const [payment, setPayment] = useState<Payment>();
  const query = useGet('/v1/vouchers/owed', { query: { brand: useBrand().slug } });
  return (
    <Section title={t('debts')} description={query.data?.total === 0 && t('debts.none')}>
      <Loaded query={query}>
        {({ list }) =>
          list.map(({ distributor: { id, name }, owed, voucherIDs, oldestUsedAt }) => (
            <Group key={`${id} ${owed.currency}`} role="group" aria-label={name} gap="8px 24px">
              <div style={{ flex: '1 1 240px' }}>
                <Text fw={550}>{name}</Text>
                <Text c="dimmed">
                  {t('debts.since', { number: format.number(voucherIDs.length), date: format.date(oldestUsedAt) })}
                </Text>
              </div>
              <Text fz="lg" fw={650}>
                {format.money(owed)}
              </Text>
              <Button
                variant="default"
                onClick={() => setPayment({ voucherIDs, amounts: [owed], distributors: [name] })}
              >
                {t('pay')}
              </Button>
            </Group>
          ))
        }
      </Loaded>
      {payment && <PaymentDialog {...payment} onClose={() => setPayment(undefined)} />}
    </Section>
  );
}

export default function VouchersPage(): ReactNode {
  const t = useT('vouchers');
  const can = useCan();
  const check = can('vouchers.use') && (
    <Button component={Link} to="/voucher-check">
      {t('nav.voucherCheck')}
    </Button>
  );
  return (
    <Page title={t('nav.vouchers')} description={t('intro')} actions={check}>
      {can('coins.manage') && <Debts />}
      <VoucherList />
    </Page>
  );
}
