import { Box, NativeSelect, Text } from '@mantine/core';
import { IconCheck, IconMinus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Choices, type Column, FIELD_GROUPS, type Field } from './mapping.ts';
import { WEEKDAYS, weekdayName } from './weekdays.ts';

interface Props {
  columns: Column[];
  choices: Choices;
  onChange(choices: Choices): void;
}

export function ColumnList({ columns, choices, onChange }: Props): ReactNode {
  const t = useT('imports');
  const { locale } = useFormat();

  function labelOf(field: Field): string {
    const day = (WEEKDAYS as readonly Field[]).indexOf(field);
    return day < 0 ? t([`field.${field}`, `address.${field}`, field]) : weekdayName(day, locale);
  }
  const groups = Object.entries(FIELD_GROUPS).map(([group, fields]) => ({
    group: t(`group.${group}`),
    items: fields.map((value) => ({ value, label: labelOf(value) })),
  }));

  // A field has one column, so choosing it takes it from any other.
  const choose = (chosen: number, field: Field | ''): void =>
    onChange(choices.map((old, index) => (index === chosen ? field : old === field ? '' : old)));

  return (
    <ul className="import-columns">
      {columns.map(({ letter, header, samples }, index) => {
        const name = header || t('column', { letter });
        return (
          <li key={letter}>
            <Box flex="3 1 220px" miw={0}>
              <Text fw={600} truncate>
                {name}
              </Text>
              <Text c="dimmed" truncate>
                {samples.join(' · ') || t('column.empty')}
              </Text>
            </Box>
            <NativeSelect
              flex="1 1 220px"
              aria-label={name}
              leftSection={
                choices[index] ? (
                  <IconCheck size={16} color="var(--mantine-color-green-8)" aria-hidden />
                ) : (
                  <IconMinus size={16} aria-hidden />
                )
              }
              data={[{ value: '', label: t('column.unused') }, ...groups]}
              value={choices[index]}
              onChange={({ target }) => choose(index, target.value as Field | '')}
            />
          </li>
        );
      })}
    </ul>
  );
}
