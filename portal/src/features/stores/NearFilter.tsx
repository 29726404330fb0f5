import { Group, NativeSelect, Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import type { FilterInput } from '../../components/list/types.ts';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';

const RADII = ['5', '10', '25', '50', '100', '250', '500'];

/** The address bar holds only coordinates, so the names of places that were found are kept here. */
const placeNames = new Map<string, string>();

function parts(near = ''): { point: string | null; radius?: string } {
  const [lat, lng, radius] = near.split(',');
  return { point: lng ? `${lat},${lng}` : null, radius };
}

export function describeNear(near: string): string {
  const { point, radius } = parts(near);
  return `${placeNames.get(point ?? '') ?? point} (${radius} km)`;
}

/** Edits `lat,lng,radius` by a town or postcode in one of `countries`. */
export function NearFilter({ label, value, onChange, countries }: FilterInput & { countries: string[] }): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const language = useLanguage();
  const { point, radius = '50' } = parts(value);
  const [chosenCountry, setCountry] = useState<string>();
  const country = chosenCountry ?? countries[0] ?? '';
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed.trim(), 250);
  const asks = Boolean(country && q) && q !== placeNames.get(point ?? '');
  const places = useGet('/v1/address/suggestions', { query: { country, q, language } }, { enabled: asks }).data?.list;

  for (const place of places ?? []) placeNames.set(`${place.latitude},${place.longitude}`, place.label);
  const points = new Set(
    [point ?? [], places?.map(({ latitude, longitude }) => `${latitude},${longitude}`) ?? []].flat(),
  );
  return (
    <Group gap="xs" align="end" style={{ gridColumn: '1 / -1' }}>
      <Select
        flex="2 1 180px"
        label={label}
        placeholder={t('near.place')}
        searchable
        clearable
        data={[...points].map((key) => ({ value: key, label: placeNames.get(key) ?? key }))}
        filter={({ options }) => options}
        value={point}
        onSearchChange={setTyped}
        onChange={(chosen) => onChange(chosen ? `${chosen},${radius}` : undefined)}
      />
      <NativeSelect
        flex="1 1 130px"
        aria-label={t('near.country')}
        data={countries.map((code) => ({ value: code, label: format.country(code) }))}
        value={country}
        onChange={({ target }) => setCountry(target.value)}
      />
      <NativeSelect
        aria-label={t('near.radius')}
        disabled={!point}
        data={RADII.map((km) => ({ value: km, label: `${km} km` }))}
        value={radius}
        onChange={({ target }) => onChange(`${point},${target.value}`)}
      />
    </Group>
  );
}
