import { useGet } from '../../../api/queries.ts';
import { useBrand, useCan } from '../../../app/session.ts';
import type { Optional } from '../../../components/ActionMenu.tsx';
import { useCountryOptions } from '../../../components/fields/CountrySelect.tsx';
import type { Filter } from '../../../components/list/types.ts';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { useUrlState } from '../../../lib/url-state.ts';
import { InstallerSelect, useActsForInstallers } from '../parts/InstallerSelect.tsx';
import { NUMBER_KINDS, PLACES, STATUSES, TYPES } from '../project.ts';

const SOURCES = ['PORTAL', 'SCANNER', 'UPLOAD', 'THIRD_PARTY', 'ADMIN', 'ADMIN_UPLOAD', 'MIGRATION'];

function useInstallerFilter(): Filter {
  const t = useT('projects');
  const installerID = Number(useUrlState()[0].installerID);
  // A distributor cannot read the installer's record, but its projects name it.
  const named = useGet('/v1/solar/projects', { query: { installerID, limit: 1 } }, { enabled: installerID > 0 });
  const installer = named.data?.list[0]?.installer;
  return {
    name: 'installerID',
    label: t('installer'),
    type: 'custom',
    describe: (id) => installer?.name ?? `#${id}`,
    render: ({ value, onChange }) => (
      <InstallerSelect
        known={installer && [{ id: installer.id, label: installer.name }]}
        value={Number(value) || null}
        onChange={(id) => onChange(id ? `${id}` : undefined)}
      />
    ),
  };
}

export function useProjectFilters(): Optional<Filter> {
  const t = useT('projects');
  const countries = useCountryOptions();
  const installer = useInstallerFilter();
  const forOthers = useActsForInstallers();
  const query = { brand: useBrand().slug, limit: 1000 };
  const distributors = useGet('/v1/solar/distributors', { query }).data?.list ?? [];
  const contests = useGet('/v1/contests', { query }, { enabled: useCan()('campaigns.read') }).data?.list ?? [];

  const select = (name: string, values: readonly string[]): Filter => ({
    name,
    label: t(name),
    type: 'select',
    options: optionsOf(t, name, values),
  });
  const plain = (type: 'text' | 'date' | 'flag', ...names: string[]): Filter[] =>
    names.map((name) => ({ name, label: t([`filter.${name}`, `number.${name}`, name]), type }));
  return [
    { name: 'status', label: t('status'), type: 'multi', options: optionsOf(t, 'status', STATUSES) },
    { name: 'sources', label: t('source'), type: 'multi', options: optionsOf(t, 'source', SOURCES) },
    ...plain('date', 'registeredFrom', 'registeredTo', 'installedFrom', 'installedTo'),
    select('installationType', TYPES),
    select('installationPlace', PLACES),
    select('sizeCategory', ['UP_TO_25_KWP', 'ABOVE_25_KWP']),
    {
      name: 'distributorID',
      label: t('distributor'),
      type: 'select',
      options: distributors.map(({ id, name }) => ({ value: `${id}`, label: name })),
    },
    contests.length > 0 && {
      name: 'campaignCode',
      label: t('contest'),
      type: 'select',
      options: contests.map(({ slug, name }) => ({ value: slug, label: name })),
    },
    forOthers && installer,
    ...(forOthers ? plain('text', 'installerCompany') : []),
    ...plain('text', 'consumerLastname', 'consumerCompany'),
    { name: 'consumerCountry', label: t('filter.consumerCountry'), type: 'select', options: countries },
    { name: 'country', label: t('filter.country'), type: 'select', options: countries },
    ...plain('text', 'city', 'productLike', ...NUMBER_KINDS, 'ids', 'externalID'),
    ...plain('flag', 'unverified', 'proposal', 'showReversedProjects'),
  ];
}
