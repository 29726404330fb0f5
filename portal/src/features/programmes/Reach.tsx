import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Programme } from '../coins/coins.ts';
import { useTiers } from '../partners/partner.ts';

/** Whom a programme is for, and a warning if it runs but nothing in the catalog earns. */
export function Reach({ programme: { id, active, tiers, countries } }: { programme: Programme }): ReactNode {
  const t = useT('programmes');
  const format = useFormat();
  const products = useGet('/v1/programmes/{id}/products', { path: { id }, query: { limit: 1000 } }).data;
  const hasAll = products && products.list.length === products.total;
  const earnsNothing = active && hasAll && !products.list.some(({ watts, coinsPerKw }) => watts && coinsPerKw);
  const line = (label: string, names: string[]): ReactNode => (
    <Text size="sm" c="dimmed" lineClamp={2}>
      {t(label)}: {names.join(', ') || NO_VALUE}
    </Text>
  );
  const chosenTiers = useTiers().options.filter(({ value }) => tiers.includes(value));
  return (
    <>
      {earnsNothing && (
        <Alert color="yellow" role="note" py="xs" icon={<IconAlertTriangle size={18} aria-hidden />}>
          {t('earnsNothing')}
        </Alert>
      )}
      <div>
        {line(
          'tiers',
          chosenTiers.map(({ label }) => label),
        )}
        {line('countries', countries.map(format.country))}
      </div>
    </>
  );
}
