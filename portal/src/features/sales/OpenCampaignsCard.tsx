import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { Offers } from './Offers.tsx';

export default function OpenCampaignsCard(): ReactNode {
  const t = useT('sales');
  const { data } = useGet('/v1/campaigns/open', { query: { brand: useBrand().slug } });
  if (!data?.total) return null;
  return (
    <Section title={t('openCampaigns')}>
      <Offers offers={data.list} />
    </Section>
  );
}
