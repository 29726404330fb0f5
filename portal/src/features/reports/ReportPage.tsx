import './reports.css';
import { Group, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { NotFound } from '../../app/Mishaps.tsx';
import { useBrand, useSession } from '../../app/session.ts';
import { useCountryOptions } from '../../components/fields/CountrySelect.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { Breakdown } from './Breakdown.tsx';
import { Totals } from './Totals.tsx';
import { type ShownReport, useChoices, useReports } from './use-reports.ts';

const PERIODS = ['LAST_3_MONTHS', 'LAST_6_MONTHS', 'LAST_12_MONTHS', 'ALL'];

function Report({ report, choices }: { report: ShownReport; choices: Schemas['ReportChoices'] }): ReactNode {
  const t = useT('reports');
  const [url, changeUrl] = useUrlState();
  const countries = useCountryOptions();
  const { slug } = report;

  const programmes = slug === 'loyalty' ? choices.programmes : [];
  const currencies = slug === 'online-reporting' ? choices.currencies : [];
  const programme = programmes.find(({ id }) => `${id}` === url.programmeID) ?? programmes[0];
  const filters = {
    brand: useBrand().slug,
    language: useLanguage(),
    period: PERIODS.find((period) => period === url.period) ?? 'LAST_12_MONTHS',
    country: url.country?.match(/^[A-Z]{2}$/)?.[0],
    currency: currencies.find((currency) => currency === url.currency) ?? currencies[0],
    programmeID: programme?.id,
  };
  const filter = (name: 'period' | 'country' | 'currency') => ({
    className: 'report-filter',
    label: t(name),
    value: filters[name] ?? null,
    onChange: (value: string | null) => changeUrl({ [name]: value ?? undefined, page: undefined }),
  });

  return (
    <Page
      title={programme?.name ?? t(slug)}
      description={t(`${slug}.text`)}
      back={{ to: '/reports', label: t('nav.reports') }}
    >
      <Group gap="sm">
        <Select {...filter('period')} data={PERIODS.map((value) => ({ value, label: t(value) }))} />
        {useSession().isStaff && (
          <Select {...filter('country')} data={countries} placeholder={t('all')} searchable clearable />
        )}
        {currencies.length > 1 && <Select {...filter('currency')} data={currencies} />}
      </Group>
      <Totals report={report} filters={filters} />
      <Breakdown report={report} filters={filters} />
    </Page>
  );
}

export default function ReportPage({ params: { slug = 'online-reporting' } }: PageProps): ReactNode {
  const report = useReports().find((shown) => shown.slug === slug);
  const choices = useChoices();
  if (!report) return <NotFound />;
  return (
    <Loaded query={choices} wholePage>
      {(loaded) => <Report key={slug} report={report} choices={loaded} />}
    </Loaded>
  );
}
