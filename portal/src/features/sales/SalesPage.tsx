import { Button } from '@mantine/core';
import { IconPlus, IconReceipt } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { STAGES } from './SaleStatus.tsx';
import { useSaleList } from './use-sale-list.tsx';

export default function SalesPage(): ReactNode {
  const t = useT('sales');
  const list = useSaleList();
  const stages = optionsOf(t, 'stage', STAGES);
  const add = useCan()('sales.write') && (
    <Button component={Link} to="/sales/new" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('new')}
    </Button>
  );
  return (
    <Page title={t('nav.sales')} description={t('intro')} actions={add}>
      <DataList
        {...list}
        path="/v1/sales"
        label={t('nav.sales')}
        defaultSort="ID_DESC"
        empty={{ icon: IconReceipt, title: t('empty') }}
        filters={[{ name: 'stage', label: t('stage'), type: 'multi', options: stages }, ...list.filters]}
      />
    </Page>
  );
}
