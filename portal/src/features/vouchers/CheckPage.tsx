import { Group, Stack, Title } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { NO_VALUE } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useCoinFormat } from '../coins/coins.ts';
import { Checked } from './Checked.tsx';
import { CodeForm } from './CodeForm.tsx';
import { Owed } from './Owed.tsx';
import { Code, VoucherStatus } from './vouchers.tsx';

function Accepted(): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  return (
    <>
      <Group justify="space-between" align="end" mt="md">
        <Title order={2}>{t('accepted')}</Title>
        <Owed />
      </Group>
      <DataList
        path="/v1/vouchers/accepted"
        label={t('accepted')}
        defaultSort="USED_DESC"
        empty={{ icon: IconTicket, title: t('empty') }}
        columns={[
          { header: t('code'), cell: (voucher) => <Code voucher={voucher} /> },
          { header: t('holder'), cell: ({ partner }) => partner.name },
          { header: t('usedOn'), sort: 'USED', cell: ({ usedAt }) => format.date(usedAt) },
          { header: t('orderReference'), hideOnPhone: true, cell: ({ orderReference }) => orderReference ?? NO_VALUE },
          { header: t('status'), cell: (voucher) => <VoucherStatus voucher={voucher} /> },
          {
            header: t('paymentReference'),
            hideOnPhone: true,
            cell: ({ paymentReference }) => paymentReference ?? NO_VALUE,
          },
          { header: t('value'), sort: 'VALUE', align: 'right', cell: ({ value }) => format.money(value) },
        ]}
      />
    </>
  );
}

/** A voucher's QR code leads here, with `?code=`. */
export default function CheckPage(): ReactNode {
  const t = useT('vouchers');
  const { isStaff } = useSession();
  const [{ code }, changeUrl] = useUrlState();
  // Each press asks anew, and forgets that the last voucher was accepted a moment ago.
  const [turn, setTurn] = useState(0);
  const { data, error, isLoading } = useQuery({
    queryKey: ['voucher-check', code, turn],
    queryFn: code ? () => api.post('/v1/vouchers/check', { body: { code } }) : skipToken,
    gcTime: 0,
  });

  function check(typed: string): void {
    if (typed === code) setTurn(turn + 1);
    else changeUrl({ code: typed || undefined });
  }

  return (
    <Page
      title={t('nav.voucherCheck')}
      description={t('check.intro')}
      back={isStaff ? { to: '/vouchers', label: t('nav.vouchers') } : undefined}
    >
      <Stack maw={560}>
        <Section>
          <CodeForm initial={code} checking={isLoading} error={error && problemText(t, error)} onCheck={check} />
        </Section>
        {code && data && <Checked key={`${code} ${turn}`} code={code} found={data} />}
      </Stack>
      {!isStaff && <Accepted />}
    </Page>
  );
}
