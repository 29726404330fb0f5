import { SimpleGrid } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode } from '../../api/problem.ts';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

/** The summary of the leads that match a filter, whose values are as in the address bar. */
export function LeadFigures({ filter, narrow }: { filter: Record<string, string>; narrow?: boolean }): ReactNode {
  const t = useT('leads');
  const format = useFormat();
  const query = { ...filter, brand: useBrand().slug };
  const summary = useGet('/v1/leads/summary', { query }, { placeholderData: keepPreviousData });
  // The list below offers to clear a mistyped filter.
  if (hasCode(summary.error, 'invalid_input')) return NO_VALUE;
  return (
    <Loaded query={summary}>
      {({ total, byStatus, answeredShare, medianResponseSeconds }) => (
        <SimpleGrid cols={{ base: 2, sm: narrow ? 2 : 4 }}>
          <Stat label={t('nav.leads')} value={format.number(total)} />
          <Stat
            label={t('status.NEW')}
            value={format.number(byStatus.NEW)}
            to="/leads"
            search={{ ...filter, status: 'NEW' }}
          />
          <Stat label={t('answered')} value={format.number(answeredShare, { style: 'percent' })} />
          <Stat label={t('median')} value={format.duration(medianResponseSeconds)} />
        </SimpleGrid>
      )}
    </Loaded>
  );
}
