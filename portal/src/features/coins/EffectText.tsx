import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

/** What a change of rules would do to the coins of registered projects. */
export function EffectText({ effect }: { effect: Schemas['CoinEffect'] }): ReactNode {
  const t = useT('coins');
  const format = useFormat();
  if (effect.projects === 0) return <Text c="dimmed">{t('effect.none')}</Text>;
  const figures = (['projects', 'partners', 'granted', 'grantedExpired', 'takenBack'] as const).filter(
    (name) => effect[name],
  );
  return (
    <Stack>
      <Text>{t(effect.inBackground ? 'effect.later' : 'effect.now')}</Text>
      <Facts facts={figures.map((name) => ({ label: t(`effect.${name}`), value: format.number(effect[name]) }))} />
    </Stack>
  );
}
