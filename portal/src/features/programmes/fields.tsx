import { ActionIcon, Group, NumberInput, type NumberInputProps, Paper, Select, type SelectProps } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { decimalsOf } from '../../lib/money.ts';
import { useCoinFormat } from '../coins/coins.ts';

export const AmountField = (input: NumberInputProps): ReactNode => (
  <NumberInput hideControls allowNegative={false} decimalScale={0} {...input} />
);

export const MoneyField = ({ currency, ...input }: NumberInputProps & { currency: string }): ReactNode => (
  <AmountField decimalScale={decimalsOf(currency)} leftSection={currency} leftSectionWidth={48} {...input} />
);

/** As `03-31`, of a year without 29 February. */
const DAYS = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2001, 0, day + 1)).toISOString().slice(5, 10));

export function DayOfYearField(select: Omit<SelectProps, 'data'>): ReactNode {
  const format = useCoinFormat();
  return <Select searchable data={DAYS.map((value) => ({ value, label: format.dayOfYear(value) }))} {...select} />;
}

interface RowProps {
  label: string;
  removeLabel: string;
  onRemove(): void;
  children: ReactNode;
}

/** The fields of one rate or level. */
export const RemovableRow = ({ label, removeLabel, onRemove, children }: RowProps): ReactNode => (
  <Paper withBorder p="sm" radius="md" role="group" aria-label={label}>
    <Group align="start" wrap="nowrap" gap="xs">
      {children}
      <ActionIcon variant="subtle" color="gray" aria-label={removeLabel} onClick={onRemove}>
        <IconTrash size={16} aria-hidden />
      </ActionIcon>
    </Group>
  </Paper>
);
