import { Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { BudgetFigures } from './BudgetFigures.tsx';
import { latestAmount } from './requests.tsx';

export default function BudgetCard(): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const { slug: brand } = useBrand();
  const budgets = useGet('/v1/budgets', { query: { brand } }).data?.list;
  const open = useGet('/v1/budget-requests', { query: { brand, status: ['REQUESTED', 'APPROVED'], limit: 3 } }).data
    ?.list;
  if (!budgets?.length) return null;
  const items = open?.map((request) => ({
    to: `/marketing-budget/${request.id}`,
    title: request.title,
    note: format.money(latestAmount(request)),
    text: t(request.status === 'REQUESTED' ? 'waits.decision' : request.fileCount ? 'waits.settlement' : 'waits.proof'),
  }));
  return (
    <Section
      title={t('nav.budgets')}
      actions={
        <Anchor component={Link} to="/marketing-budgets">
          {t('showAll')}
        </Anchor>
      }
    >
      <BudgetFigures budgets={budgets} />
      {items?.length ? <LinkList items={items} /> : null}
    </Section>
  );
}
