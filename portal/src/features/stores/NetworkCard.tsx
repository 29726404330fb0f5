import { Button, SimpleGrid } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { ROUGH } from './precision.ts';

const FIGURES: { label: string; search: Record<string, string>; of(count: Schemas['StoreCount']): number }[] = [
  { label: 'listed', search: { listed: 'true' }, of: ({ listed }) => listed },
  { label: 'notListed', search: { listed: 'false' }, of: ({ total, listed }) => total - listed },
  { label: 'pins', search: { precision: ROUGH.join() }, of: ({ byPostcode, byTown }) => byPostcode + byTown },
];

export default function NetworkCard(): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const counts = useGet('/v1/stores/counts', { query: { brand: useBrand().slug } });
  return (
    <Section
      title={t('nav.stores')}
      actions={
        <Button component={Link} to="/stores" variant="default" size="xs">
          {t('card.open')}
        </Button>
      }
    >
      <Loaded query={counts}>
        {({ list }) => (
          <SimpleGrid cols={3}>
            {FIGURES.map(({ label, search, of }) => (
              <Stat
                key={label}
                label={t(label)}
                value={format.number(list.reduce((sum, count) => sum + of(count), 0))}
                to="/stores"
                search={search}
              />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Section>
  );
}
