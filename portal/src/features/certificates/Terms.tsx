import { SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export const COVERS = ['product', 'power', 'labour'] as const;

export function Terms({ terms }: { terms: Schemas['WarrantyTerms'][] }): ReactNode {
  const t = useT('certificates');
  const format = useFormat();
  return terms.map((own) => (
    <Stack key={own.family} gap={4}>
      <Text fw={600}>{own.family ?? t('panels')}</Text>
      <SimpleGrid cols={3} spacing="xs">
        {COVERS.map((cover) => {
          const { years, until } = own[cover];
          return (
            <div key={cover}>
              <Text c="dimmed" fz={13}>
                {t(cover)}
              </Text>
              <Text fw={600}>
                {until ? format.number(years, { style: 'unit', unit: 'year', unitDisplay: 'long' }) : NO_VALUE}
              </Text>
              <Text c="dimmed" fz={12}>
                {until ? t('until', { date: format.date(until) }) : t('notIncluded')}
              </Text>
            </div>
          );
        })}
      </SimpleGrid>
    </Stack>
  ));
}
