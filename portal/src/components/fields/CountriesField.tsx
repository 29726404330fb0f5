import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useFormat } from '../../lib/format.ts';
import { useCountryOptions } from './CountrySelect.tsx';

/** Several countries. Those chosen at the start stay on offer, even if the brand restricts them. */
export function CountriesField({ value = [], placeholder, ...select }: Omit<MultiSelectProps, 'data'>): ReactNode {
  const format = useFormat();
  const [first] = useState(value);
  const codes = new Set([...useCountryOptions().map((option) => option.value), ...first, ...value]);
  const options = [...codes].map((code) => ({ value: code, label: format.country(code) }));
  return (
    <MultiSelect
      searchable
      selectFirstOptionOnChange
      data={options.sort((a, b) => a.label.localeCompare(b.label, format.locale))}
      value={value}
      placeholder={value.length > 0 ? undefined : placeholder}
      {...select}
    />
  );
}
