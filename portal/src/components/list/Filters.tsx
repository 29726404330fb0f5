import { Button, Checkbox, MultiSelect, Select, SimpleGrid, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFilter, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type Format, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Dialog, DialogActions } from '../Dialog.tsx';
import { DateField } from '../fields/DateField.tsx';
import { ToolButton } from './Tools.tsx';
import type { Filter, FilterInput } from './types.ts';
import type { ListState } from './use-list-state.ts';

interface Props {
  filters: Filter[];
  state: ListState;
}

const LONG_LIST = 8;

function FilterField({ filter, ...input }: { filter: Filter } & FilterInput): ReactNode {
  const t = useT();
  const { label, value, onChange } = input;
  switch (filter.type) {
    case 'select':
    case 'multi': {
      const shared = { label, data: filter.options, clearable: true, searchable: filter.options.length > LONG_LIST };
      const placeholder = value ? undefined : t('all');
      return filter.type === 'select' ? (
        <Select
          {...shared}
          placeholder={placeholder}
          value={value ?? null}
          onChange={(choice) => onChange(choice ?? undefined)}
        />
      ) : (
        <MultiSelect
          {...shared}
          placeholder={placeholder}
          value={value?.split(',') ?? []}
          onChange={(all) => onChange(all.join() || undefined)}
        />
      );
    }
    case 'flag':
      return (
        <Checkbox
          className="list-flag"
          label={label}
          checked={value === 'true'}
          onChange={({ target }) => onChange(target.checked ? 'true' : undefined)}
        />
      );
    case 'date':
      return <DateField label={label} value={value} onChange={(date) => onChange(date ?? undefined)} />;
    case 'text':
      return <TextInput label={label} value={value ?? ''} onChange={({ target }) => onChange(target.value)} />;
    case 'custom':
      return filter.render(input);
  }
}

function FilterDialog({ filters, state, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState(state.criteria);
  return (
    <Dialog title={t('list.filters')} onClose={onClose} size={filters.length > 3 ? 'md' : 'sm'}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          state.change(draft);
          onClose();
        }}
      >
        <SimpleGrid cols={{ base: 1, xs: filters.length > 3 ? 2 : 1 }}>
          {filters.map((filter) => (
            <FilterField
              key={filter.name}
              filter={filter}
              label={filter.label}
              value={draft[filter.name]}
              onChange={(value) => setDraft((old) => ({ ...old, [filter.name]: value }))}
            />
          ))}
        </SimpleGrid>
        <DialogActions>
          <Button
            variant="default"
            onClick={() => setDraft(Object.fromEntries(filters.map(({ name }) => [name, undefined])))}
          >
            {t('reset')}
          </Button>
          <Button type="submit">{t('list.apply')}</Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

export function FilterButton(props: Props): ReactNode {
  const t = useT();
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <ToolButton icon={IconFilter} label={t('list.filters')} onClick={open} />
      {opened && <FilterDialog {...props} onClose={close} />}
    </>
  );
}

function describe(filter: Filter, value: string, format: Format): ReactNode {
  if (filter.type === 'flag') return null;
  if (filter.type === 'custom') return filter.describe?.(value);
  if (filter.type === 'date' && !Number.isNaN(Date.parse(value))) return format.date(value);
  if (!('options' in filter)) return value;
  const labelOf = (choice: string): string => filter.options.find((option) => option.value === choice)?.label ?? choice;
  return value.split(',').map(labelOf).join(', ');
}

/** One chip for each filter that is set. A click takes it off. */
export function ActiveFilters({ filters, state: { criteria, change } }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const active = filters.filter(({ name }) => criteria[name]);
  if (active.length === 0) return null;
  return (
    <div className="list-chips">
      {active.map((filter) => (
        <button
          key={filter.name}
          type="button"
          title={t('list.removeFilter')}
          onClick={() => change({ [filter.name]: undefined })}
        >
          <span>
            {filter.label} <b>{describe(filter, criteria[filter.name] ?? '', format)}</b>
          </span>
          <IconX size={14} aria-hidden />
        </button>
      ))}
    </div>
  );
}
