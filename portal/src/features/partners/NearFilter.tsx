import { NativeSelect, Select, SimpleGrid } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { CountrySelect } from '../../components/fields/CountrySelect.tsx';
import type { FilterInput } from '../../components/list/types.ts';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';

const RADII = ['10', '25', '50', '100', '250', '500', '1000'];
export const KILOMETRES = { style: 'unit', unit: 'kilometer', maximumFractionDigits: 0 } as const;

/** The address bar holds only coordinates. A place that was chosen here is shown by its name. */
const placeNames = new Map<string, string>();

function readCircle(value = ''): { centre?: string; radius?: string } {
  const [lat, lng, radius] = value.split(',');
  return { centre: lng && `${lat},${lng}`, radius };
}

export function NearText({ value }: { value: string }): ReactNode {
  const { centre = '', radius } = readCircle(value);
  return `${placeNames.get(centre) ?? centre}, ${useFormat().number(Number(radius), KILOMETRES)}`;
}

/** Edits `lat,lng,radius` by a town or postcode and a distance. */
export function NearFilter({ label, value, onChange }: FilterInput): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const { centre, radius = '50' } = readCircle(value);
  const [country, setCountry] = useState(new Intl.Locale(format.locale).maximize().region ?? null);
  const [typed, setTyped] = useState('');
  const chosenName = centre && (placeNames.get(centre) ?? centre);
  const [q] = useDebouncedValue(typed === chosenName ? '' : typed.trim(), 200);
  const { data } = useGet(
    '/v1/address/suggestions',
    { query: { country: country ?? '', q, language: useLanguage() } },
    { enabled: Boolean(country && q), placeholderData: keepPreviousData },
  );
  const places = new Map(data?.list.map((place) => [`${place.latitude},${place.longitude}`, place.label]));
  if (centre && chosenName) places.set(centre, chosenName);

  function choose(chosen: string | null): void {
    if (chosen) placeNames.set(chosen, places.get(chosen) ?? chosen);
    onChange(chosen ? `${chosen},${radius}` : undefined);
  }

  return (
    <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs" style={{ gridColumn: '1 / -1' }}>
      <CountrySelect label={t('near.country')} value={country} onChange={setCountry} />
      <Select
        label={label}
        placeholder={t('near.place')}
        searchable
        clearable
        disabled={!country}
        data={[...places].map(([position, name]) => ({ value: position, label: name }))}
        filter={({ options }) => options}
        nothingFoundMessage={q ? t('nothingFound') : undefined}
        onSearchChange={setTyped}
        value={centre ?? null}
        onChange={choose}
      />
      <NativeSelect
        label={t('near.radius')}
        disabled={!centre}
        data={RADII.map((km) => ({ value: km, label: format.number(Number(km), KILOMETRES) }))}
        value={radius}
        onChange={({ target }) => onChange(`${centre},${target.value}`)}
      />
    </SimpleGrid>
  );
}
