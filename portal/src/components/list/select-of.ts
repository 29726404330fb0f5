import type { FilterInput } from './types.ts';

/** The props of a `SearchSelect` that is a custom filter's input. `name` is that of the chosen record. */
export const selectOf = ({ label, value, onChange }: FilterInput, name = '') => ({
  label,
  value: value ? Number(value) : null,
  known: value ? [{ id: Number(value), label: name }] : [],
  onChange: (id: number | null) => onChange(id ? `${id}` : undefined),
  comboboxProps: { withinPortal: false },
});
