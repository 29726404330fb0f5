import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../../api/queries.ts';
import { useBrand } from '../../../app/session.ts';
import { LinkList } from '../../../components/page/LinkList.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';

export default function QueueCard(): ReactNode {
  const t = useT('sales');
  const format = useFormat();
  const { data } = useGet('/v1/sale-reviews', { query: { brand: useBrand().slug, limit: 4 } });
  if (!data?.total) return null;
  const items = data.list.map(({ id, campaign, storeName, submittedAt }) => ({
    to: `/sale/${id}`,
    title: `${id} · ${campaign.name}`,
    note: format.relative(submittedAt),
    text: storeName,
  }));
  const all = (
    <Button component={Link} to="/sale-reviews" variant="default" size="xs">
      {t('showAll')}
    </Button>
  );
  return (
    <Section title={t('nav.saleReviews')} actions={all}>
      <LinkList items={items} />
    </Section>
  );
}
