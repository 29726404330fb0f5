import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';

const CURRENCIES = Intl.supportedValuesOf('currency');

export function CurrencySelect({ data = CURRENCIES, ...select }: SelectProps): ReactNode {
  const t = useT('budgets');
  return <Select label={t('currency')} searchable allowDeselect={false} data={data} {...select} />;
}
