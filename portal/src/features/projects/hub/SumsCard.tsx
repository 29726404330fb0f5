import { Button, SimpleGrid } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../../api/queries.ts';
import { useBrand } from '../../../app/session.ts';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { Stat } from '../../../components/page/Stat.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';

export default function SumsCard(): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  const summary = useGet('/v1/solar/project-summary', { query: { brand: useBrand().slug } });
  const [registered, drafts] = ['REGISTERED', 'CONCEPT'].map((code) =>
    summary.data?.statuses.find(({ status }) => status === code),
  );
  const thisYear = new Date().getUTCFullYear();
  const figure = (value = 0): string => format.number(value, { maximumFractionDigits: value < 100 ? 1 : 0 });

  const toDrafts = Boolean(drafts?.projects) && (
    <Button
      size="xs"
      variant="default"
      renderRoot={(props) => <Link {...props} to="/projects" search={{ status: 'CONCEPT' }} />}
    >
      {t('sums.drafts')} ({figure(drafts?.projects)})
    </Button>
  );
  return (
    <Section title={t('sums')} actions={toDrafts}>
      <Loaded query={summary}>
        {({ years }) => (
          <SimpleGrid cols={2}>
            {[thisYear, thisYear - 1].map((year) => (
              <Stat
                key={year}
                label={t('sums.year', { year })}
                value={figure(years.find((sum) => sum.year === year)?.kwp)}
                to="/projects"
                search={{ status: 'REGISTERED', registeredFrom: `${year}-01-01`, registeredTo: `${year}-12-31` }}
              />
            ))}
            <Stat label={t('sums.total')} value={figure(registered?.kwp)} />
            <Stat
              label={t('sums.projects')}
              value={figure(registered?.projects)}
              to="/projects"
              search={{ status: 'REGISTERED' }}
            />
          </SimpleGrid>
        )}
      </Loaded>
    </Section>
  );
}
