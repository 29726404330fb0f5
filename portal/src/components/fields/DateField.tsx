import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: string | null;
  onChange(date: string | null): void;
}

/** A calendar date as `YYYY-MM-DD`, or null. The browser's own picker knows the user's date format and suits a phone. */
export const DateField = ({ value, onChange, ...input }: Props): ReactNode => (
  <TextInput
    type="date"
    max="9999-12-31"
    {...input}
    value={value ?? ''}
    onChange={(event) => onChange(event.currentTarget.value || null)}
  />
);
