import { Button } from '@mantine/core';
import { IconShoppingBag } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useSession } from '../../app/session.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { type LinkItem, LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { SaleStatus } from '../sales/SaleStatus.tsx';

export default function PurchasesCard(): ReactNode {
  const t = useT('consumer-accounts');
  const format = useFormat();
  const { email } = useSession().user;
  const sales = useGet('/v1/sales', { query: { limit: 5, sortOrder: 'UPDATED_DESC' } });

  function itemOf(sale: Schemas['SaleSummary']): LinkItem {
    const { id, reward, rewardMinor, currency, products, campaign } = sale;
    const cashback = reward === 'CASHBACK' && rewardMinor > 0 && format.money({ amountMinor: rewardMinor, currency });
    return {
      to: `/sale/${id}`,
      title: products.map(({ name }) => name).join(', ') || campaign.name,
      note: <SaleStatus sale={sale} />,
      text: [cashback, campaign.name].filter(Boolean).join(' · '),
    };
  }

  const toSales = (
    <Button component={Link} to={sales.data?.total ? '/sales' : '/sales/new'} variant="default">
      {t(sales.data?.total ? 'showAll' : 'purchases.register')}
    </Button>
  );
  return (
    <Section title={t('purchases.title')} actions={toSales}>
      <Loaded query={sales}>
        {({ list }) =>
          list.length > 0 ? (
            <LinkList items={list.map(itemOf)} />
          ) : (
            <EmptyState compact icon={IconShoppingBag} title={t('list.empty')} text={t('purchases.none', { email })} />
          )
        }
      </Loaded>
    </Section>
  );
}
