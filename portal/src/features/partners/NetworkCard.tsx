import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Query } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

function Count({ label, filter }: { label: string; filter: Query<'get', '/v1/partners'> }): ReactNode {
  const { data } = useGet('/v1/partners', { query: { brand: useBrand().slug, ...filter, limit: 0 } });
  const search = Object.fromEntries(Object.entries(filter).map(([name, value]) => [name, `${value}`]));
  return <Stat label={label} value={useFormat().number(data?.total)} to="/partners" search={search} />;
}

export default function NetworkCard(): ReactNode {
  const t = useT('partners');
  return (
    <Section title={t('nav.partners')}>
      <SimpleGrid cols={2}>
        <Count label={t('card.active')} filter={{ active: true, approval: 'APPROVED' }} />
        <Count label={t('card.withUsers')} filter={{ hasUsers: true }} />
        <Count label={t('card.expiring')} filter={{ certification: ['EXPIRING'] }} />
        <Count label={t('card.requests')} filter={{ recertificationRequested: true }} />
      </SimpleGrid>
    </Section>
  );
}
