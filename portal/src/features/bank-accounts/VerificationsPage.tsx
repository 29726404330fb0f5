import { Button } from '@mantine/core';
import { IconShieldCheck } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { AccountStatus, STATUSES } from './parts.tsx';

export default function VerificationsPage(): ReactNode {
  const t = useT('bank-accounts');
  const format = useFormat();
  const directory = useCan()('payouts.manage') && (
    <Button component={Link} to="/banks" variant="default">
      {t('directory')}
    </Button>
  );
  return (
    <Page title={t('nav.bankVerifications')} description={t('review.intro')} actions={directory}>
      <DataList
        path="/v1/bank-verifications"
        label={t('nav.bankVerifications')}
        defaultSort="STATUS_ASC"
        empty={{ icon: IconShieldCheck, title: t('none'), text: t('review.empty') }}
        filters={[
          {
            name: 'status',
            label: t('status'),
            type: 'multi',
            options: optionsOf(t, 'status', STATUSES),
          },
        ]}
        rowLink={({ id }) => `/ibv/${id}`}
        columns={[
          { header: t('company'), sort: 'PARTNER', cell: ({ partner }) => partner.name },
          { header: t('status'), sort: 'STATUS', cell: ({ status }) => <AccountStatus status={status} /> },
          { header: t('owner'), hideOnPhone: true, cell: ({ owner }) => owner },
          { header: 'IBAN', cell: ({ maskedIban }) => maskedIban },
          { header: t('updated'), sort: 'UPDATED', cell: ({ updatedAt }) => format.relative(updatedAt) },
        ]}
      />
    </Page>
  );
}
