import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import type { Optional } from '../../components/ActionMenu.tsx';
import type { Filter } from '../../components/list/types.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useProductFilter } from '../catalog/use-product-filter.tsx';
import { useTermOptions } from '../locators/use-term-options.ts';
import { describeNear, NearFilter } from './NearFilter.tsx';
import { ROUGH } from './precision.ts';

/** `isNetwork` adds those that tell a brand's partners apart. */
export function useStoreFilters(isNetwork: boolean): Optional<Filter> {
  const t = useT('stores');
  const format = useFormat();
  const query = { brand: useBrand().slug };
  const { categories, services, tiers } = useTermOptions();
  const product = useProductFilter(t('products'));
  const seesChannels = useCan()('partners.read') && isNetwork;
  const counts = useGet('/v1/stores/counts', { query }, { enabled: isNetwork }).data?.list ?? [];
  const channels = useGet('/v1/distribution-channels', { query }, { enabled: seesChannels }).data?.list ?? [];

  const countries = [...counts].sort((a, b) => b.total - a.total).map(({ country }) => country);
  const multi = (name: string, options: { value: string; label: string }[]): Filter => ({
    name,
    label: t(name),
    type: 'multi',
    options,
  });
  const coded = (name: string, codes: string[]): Filter =>
    multi(
      name,
      codes.map((value) => ({ value, label: t(`${name}.${value}`) })),
    );
  const yesOrNo = (name: string, label: string): Filter => ({
    name,
    label,
    type: 'select',
    options: [
      { value: 'true', label: t('yes') },
      { value: 'false', label: t('no') },
    ],
  });

  const ofEveryone = [
    yesOrNo('listed', t('listed')),
    yesOrNo('visible', t('show')),
    multi('categories', categories),
    multi('services', services),
    coded('precision', ['exact', 'address', 'street', ...ROUGH, 'none']),
  ];
  if (!isNetwork) return ofEveryone;
  return [
    {
      name: 'near',
      label: t('near'),
      type: 'custom',
      render: (input) => <NearFilter {...input} countries={countries} />,
      describe: describeNear,
    },
    multi(
      'countries',
      countries.map((value) => ({ value, label: format.country(value) })),
    ),
    ...ofEveryone,
    yesOrNo('hidden', t('failed.NOT_HIDDEN_BY_BRAND')),
    yesOrNo('active', t('rule.BRAND_RELATION')),
    multi('tier', tiers),
    product,
    channels.length > 0 &&
      multi(
        'channelID',
        channels.map(({ id, name }) => ({ value: `${id}`, label: name })),
      ),
    coded('source', ['IMPORT', 'SELF_REGISTRATION', 'PORTAL']),
    coded('approval', ['PENDING', 'APPROVED', 'REJECTED']),
    { name: 'contractEndsTo', label: t('contractEndsTo'), type: 'date' },
  ];
}
