import type { VNode } from 'preact';
import { Field } from './Field.tsx';

export interface Option {
  id: string;
  name: string;
}

interface Props {
  label: string;
  value: string;
  options: Option[];
  name?: string;
  fault?: string;
  onChange(value: string): void;
}

export function Select({ label, name, value, options, fault, onChange }: Props): VNode {
  return (
    <Field label={label} fault={fault}>
      {(control) => (
        <select {...control} name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
