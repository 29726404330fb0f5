import { Suspense } from 'react';
import { useCan } from '../../app/session.ts';
import type { Optional } from '../../components/ActionMenu.tsx';
import { useCountryOptions } from '../../components/fields/CountrySelect.tsx';
import type { Filter } from '../../components/list/types.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useChannelOptions } from '../channels/membership.ts';
import { describeNear, NearFilter } from '../stores/NearFilter.tsx';
import { CERTIFICATION_TONES, type Options, useTiers } from './partner.ts';
import { useStaffOptions } from './use-staff-options.ts';

const DATES = ['contractEndsFrom', 'contractEndsTo', 'minimumLoginDate', 'noLoginSince'];

export function usePartnerFilters(): Optional<Filter> {
  const t = useT('partners');
  const staff = useStaffOptions();
  const countries = useCountryOptions();
  const home = new Intl.Locale(useFormat().locale).maximize().region;
  const homeFirst = countries.map(({ value }) => value).sort((a, b) => Number(b === home) - Number(a === home));
  const named = (prefix: string, values: string[]): Options =>
    values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
  const yesNo = [
    { value: 'true', label: t('yes') },
    { value: 'false', label: t('no') },
  ];
  return [
    {
      name: 'near',
      label: t('near'),
      type: 'custom',
      render: (input) => (
        <Suspense>
          <NearFilter {...input} countries={homeFirst} />
        </Suspense>
      ),
      describe: describeNear,
    },
    { name: 'countries', label: t('field.country'), type: 'multi', options: countries },
    { name: 'tier', label: t('field.erpusage'), type: 'multi', options: useTiers().options },
    {
      name: 'certification',
      label: t('certification'),
      type: 'multi',
      options: named('certification', Object.keys(CERTIFICATION_TONES)),
    },
    { name: 'channelID', label: t('channel'), type: 'multi', options: useChannelOptions() },
    { name: 'active', label: t('field.active'), type: 'select', options: yesNo },
    {
      name: 'approval',
      label: t('approval'),
      type: 'select',
      options: named('approval', ['APPROVED', 'PENDING', 'REJECTED']),
    },
    ...DATES.map((name): Filter => ({ name, label: t(`filter.${name}`), type: 'date' })),
    { name: 'hasUsers', label: t('filter.hasUsers'), type: 'select', options: yesNo },
    { name: 'erpnumber', label: t('field.erpnumber'), type: 'text' },
    useCan()('partners.manage') && {
      name: 'accountManagerID',
      label: t('accountManager'),
      type: 'select',
      options: staff,
    },
    { name: 'recertificationRequested', label: t('requested'), type: 'flag' },
  ];
}
