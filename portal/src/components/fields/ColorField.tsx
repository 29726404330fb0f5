import './color-field.css';
import { ColorSwatch, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

export const isColor = (text: string): boolean => /^#([0-9a-f]{3}){1,2}$/i.test(text);

const withSixDigits = (color: string): string => (color.length === 4 ? color.replace(/\w/g, '$&$&') : color);

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  label: string;
  /** Names the swatch, which opens the browser's own picker. */
  pickerLabel: string;
  value?: string;
  onChange(value: string): void;
}

/** A colour such as `#F3B229`. While it is empty, the swatch shows the placeholder. */
export function ColorField({ value = '', onChange, pickerLabel, ...input }: Props): ReactNode {
  const shown = withSixDigits([value, input.placeholder ?? ''].find(isColor) ?? '#fff');
  const swatch = (
    <ColorSwatch color={shown} size={22} radius="sm" className="color-swatch">
      <input
        type="color"
        aria-label={pickerLabel}
        value={shown}
        onChange={({ target }) => onChange(target.value.toUpperCase())}
      />
    </ColorSwatch>
  );
  return (
    <TextInput
      {...input}
      spellCheck={false}
      leftSection={swatch}
      value={value}
      onChange={({ target }) => onChange(target.value.trim().replace(/^(?=[0-9a-f]+$)/i, '#'))}
    />
  );
}
