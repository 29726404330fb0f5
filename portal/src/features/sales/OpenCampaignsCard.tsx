import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { Offers } from './Offers.tsx';

const MOST_SHOWN = 3;

export default function OpenCampaignsCard(): ReactNode {
  const t = useT('sales');
  const { data } = useGet('/v1/campaigns/open', { query: { brand: useBrand().slug } });
  if (!data?.total) return null;
  const all = data.total > MOST_SHOWN && (
    <Button component={Link} to="/sales/new" variant="default" size="xs">
      {t('showAll')}
    </Button>
  );
  return (
    <Section title={t('openCampaigns')} actions={all}>
      <Offers offers={data.list.slice(0, MOST_SHOWN)} />
    </Section>
  );
}
