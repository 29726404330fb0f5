import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useOptionalBrand } from '../../app/session.ts';
import { useSite } from '../../app/site.ts';
import { useLanguage } from '../../lib/texts.ts';

/** The countries that the brand does not restrict, as options for a select or a filter. */
export function useCountryOptions(): { value: string; label: string }[] {
  const site = useSite();
  const query = { language: useLanguage(), brand: (useOptionalBrand() ?? site.brand).slug };
  const { data } = useGet('/v1/utils/countries', { query }, { staleTime: 60_000 });
  return data?.list.map(({ id, name }) => ({ value: id, label: name })) ?? [];
}

export function CountrySelect({ value, ...select }: Omit<SelectProps, 'data'>): ReactNode {
  return (
    <Select
      searchable
      autoSelectOnBlur
      selectFirstOptionOnChange
      data={useCountryOptions()}
      value={value || null}
      {...select}
    />
  );
}
