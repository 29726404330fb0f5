import type { VNode } from 'preact';
import { Field } from '../ui/Field.tsx';
import { type FormTextKey, useForm } from './form-context.ts';

interface Props {
  name: string;
  label: FormTextKey;
  maxLength: number;
  required?: boolean;
  autocomplete?: string;
  type?: 'email' | 'tel' | 'multiline';
}

export function TextField({ label, type, ...input }: Props): VNode {
  const { t, faults } = useForm();
  const fault = faults[input.name];
  return (
    <Field label={t(label) + (input.required ? ' *' : '')} fault={fault && t(fault)}>
      {(control) =>
        type === 'multiline' ? (
          <textarea {...control} {...input} rows={4} />
        ) : (
          <input {...control} {...input} type={(type ?? 'text') as 'text'} />
        )
      }
    </Field>
  );
}
