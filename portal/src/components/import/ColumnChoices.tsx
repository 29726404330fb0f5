import { NativeSelect, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Translate, useT } from '../../lib/texts.ts';
import type { ImportReport } from './types.ts';

interface Props {
  report: Pick<ImportReport, 'headers' | 'columns'>;
  featureText: Translate;
  /** The user's own choices, by field. An empty one leaves the field out. */
  chosen: Record<string, string>;
  onChange(chosen: Record<string, string>): void;
}

export function ColumnChoices({ report: { headers, columns }, featureText, chosen, onChange }: Props): ReactNode {
  const t = useT('spreadsheet');
  if (!headers || !columns) return null;
  const options = [{ value: '', label: t('columns.none') }, ...headers.map((value) => ({ value, label: value }))];
  return (
    <details className="import-columns">
      <summary>{t('columns')}</summary>
      <SimpleGrid cols={{ base: 1, xs: 2, sm: 3 }} mt="sm" verticalSpacing="xs">
        {columns.map(({ field, column }) => (
          <NativeSelect
            key={field}
            label={featureText(`field.${field}`, { defaultValue: field })}
            data={options}
            value={chosen[field] ?? column ?? ''}
            onChange={({ target }) => onChange({ ...chosen, [field]: target.value })}
          />
        ))}
      </SimpleGrid>
    </details>
  );
}
