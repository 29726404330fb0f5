import { Anchor, Group, Text } from '@mantine/core';
import { IconCircleCheck, IconCircleX } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Section } from '../../../components/page/Section.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import type { Sale } from '../sale.ts';

export function Checks({ sale: { checks } }: { sale: Sale }): ReactNode {
  const t = useT('sales');
  const format = useFormat();
  const passed = checks.filter((check) => check.passed).map(({ code }) => t(`check.${code}`));
  return (
    <Section title={t('checks')}>
      {checks
        .filter((check) => !check.passed)
        .map(({ code, saleIDs }) => (
          <Group key={code} gap="xs" wrap="nowrap" align="start">
            <IconCircleX size={20} color="var(--mantine-color-red-8)" aria-hidden />
            <Group flex={1} gap="0 8px">
              <Text fw={550}>{t(`failed.${code}`)}</Text>
              {saleIDs.map((id) => (
                <Anchor key={id} component={Link} to={`/sale/${id}`}>
                  {t('numbered', { id })}
                </Anchor>
              ))}
            </Group>
          </Group>
        ))}
      {passed.length > 0 && (
        <Group gap="xs" wrap="nowrap" align="start">
          <IconCircleCheck size={20} color="var(--mantine-color-green-8)" aria-hidden />
          <Text flex={1}>{t('passed', { checks: format.list(passed) })}</Text>
        </Group>
      )}
    </Section>
  );
}
