import { Loader, MultiSelect, type MultiSelectProps, Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { problemText } from '../../api/problem.ts';
import { useT } from '../../lib/texts.ts';

export interface Choice {
  id: number;
  label: string;
}

interface Source {
  /** Asks the server for the records that match what was typed, which may be nothing. */
  search(q: string): Promise<Choice[]>;
  /** Names the records that are chosen at the start, since no search may find them. */
  known?: Choice[];
}

function useChoices({ search, known = [] }: Source, chosen: number[]) {
  const t = useT();
  const [typed, setTyped] = useState('');
  const [opened, setOpened] = useState(false);
  const [labels] = useState(new Map<number, string>());
  // A select shows its choice in the search field, and that is no search.
  const [q] = useDebouncedValue(chosen.some((id) => labels.get(id) === typed) ? '' : typed.trim(), 250);
  const {
    data: found = [],
    isFetching,
    error,
  } = useQuery({
    queryKey: ['choices', useId(), q],
    queryFn: () => search(q),
    enabled: opened,
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
  for (const { id, label } of [...known, ...found]) labels.set(id, label);

  const ids = found.map(({ id }) => id);
  return {
    searchable: true,
    data: [...new Set([...ids, ...chosen])].map((id) => ({ value: `${id}`, label: labels.get(id) ?? `#${id}` })),
    filter: (({ options }) =>
      options.filter((option) => 'value' in option && ids.includes(Number(option.value)))) as SelectProps['filter'],
    onSearchChange: setTyped,
    onDropdownOpen: () => setOpened(true),
    onDropdownClose: () => setOpened(false),
    placeholder: chosen.length > 0 ? undefined : t('typeToSearch'),
    nothingFoundMessage: error ? problemText(t, error) : t(isFetching ? 'loading' : 'nothingFound'),
    rightSection: isFetching ? <Loader size={14} /> : undefined,
  };
}

type Own<Value> = Source & { value?: Value; onChange(value: Value): void };
type Rest<Props> = Omit<Props, 'data' | 'value' | 'defaultValue' | 'onChange'>;

/** Chooses one record among more than a list could hold. Its value is the record's id. */
export function SearchSelect({
  search,
  known,
  value,
  onChange,
  ...select
}: Own<number | null> & Rest<SelectProps>): ReactNode {
  const choices = useChoices({ search, known }, value ? [value] : []);
  return (
    <Select
      clearable={!select.required}
      {...choices}
      {...select}
      value={value ? `${value}` : null}
      onChange={(id) => onChange(id ? Number(id) : null)}
    />
  );
}

export function SearchMultiSelect({
  search,
  known,
  value = [],
  onChange,
  ...select
}: Own<number[]> & Rest<MultiSelectProps>): ReactNode {
  const choices = useChoices({ search, known }, value);
  return (
    <MultiSelect {...choices} {...select} value={value.map(String)} onChange={(ids) => onChange(ids.map(Number))} />
  );
}
