import { Anchor, Button } from '@mantine/core';
import { IconMapPinCheck } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { Schemas } from '../../../api/types.ts';
import { useBrand } from '../../../app/session.ts';
import { EmptyState } from '../../../components/page/EmptyState.tsx';
import { Facts } from '../../../components/page/Facts.tsx';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { PlacementProgress } from './PlacementProgress.tsx';
import { PostcodesDialog } from './PostcodesDialog.tsx';

type Count = Schemas['StoreCount'];

const KINDS = [
  { label: 'precision.none', precision: 'none', count: 'withoutPin' },
  { label: 'pins.byTown', precision: 'city,approximate', count: 'byTown' },
  { label: 'precision.postcode', precision: 'postcode', count: 'byPostcode' },
] as const;

const roughIn = (counts: Count): number => KINDS.reduce((sum, { count }) => sum + counts[count], 0);

function Country({ counts }: { counts: Count }): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const { slug: brand } = useBrand();
  const { run, running } = useAction(t);
  const [loading, setLoading] = useState(false);
  const { country } = counts;
  const tables = useGet('/v1/postcode-tables').data?.list;
  const table = tables?.find((other) => other.country === country);
  const placeAgain = (): unknown =>
    run(() => api.post('/v1/store-placements', { query: { brand }, body: { country } }));

  function tableState(): string {
    if (!table) return t('postcodes.none');
    if (!table.loadedAt) return t('postcodes.builtIn');
    return t('postcodes.since', { number: format.number(table.postcodes), date: format.date(table.loadedAt) });
  }
  const facts = KINDS.map(({ label, precision, count }) => ({
    label: t(label),
    value: counts[count] && (
      <Anchor
        aria-label={`${t(label)}: ${counts[count]}`}
        renderRoot={(props) => <Link {...props} to="/stores" search={{ countries: country, precision }} />}
      >
        {format.number(counts[count])}
      </Anchor>
    ),
  }));
  return (
    <Section
      title={format.country(country)}
      description={tables && tableState()}
      actions={
        <>
          <Button variant="default" onClick={() => setLoading(true)}>
            {t('postcodes.load')}
          </Button>
          <Button variant="default" loading={running} onClick={placeAgain}>
            {t('place')}
          </Button>
        </>
      }
    >
      <Facts facts={facts} />
      {loading && <PostcodesDialog country={country} onPlaceAgain={placeAgain} onClose={() => setLoading(false)} />}
    </Section>
  );
}

export default function PinsPage(): ReactNode {
  const t = useT('stores');
  const counts = useGet('/v1/stores/counts', { query: { brand: useBrand().slug } });
  return (
    <Page title={t('pins')} description={t('pins.intro')} back={{ to: '/stores', label: t('nav.stores') }} narrow>
      <PlacementProgress />
      <Loaded query={counts}>
        {({ list }) =>
          list.some(roughIn) ? (
            list.filter(roughIn).map((count) => <Country key={count.country} counts={count} />)
          ) : (
            <Section>
              <EmptyState icon={IconMapPinCheck} title={t('pins.none')} />
            </Section>
          )
        }
      </Loaded>
    </Page>
  );
}
