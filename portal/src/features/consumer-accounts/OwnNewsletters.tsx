import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

const TONES = { CONFIRMED: 'success', PENDING: 'warning', UNSUBSCRIBED: 'neutral' } as const;

export function OwnNewsletters(): ReactNode {
  const t = useT('consumer-accounts');
  const { run, running } = useAction(t);
  const newsletters = useGet('/v1/consumer/newsletters');
  const choose = (brand: string, subscribed: boolean): Promise<boolean> =>
    run(() => api.put('/v1/consumer/newsletters/{brand}', { path: { brand }, body: { subscribed } }));
  return (
    <Section title={t('newsletter.title')} description={t('newsletter.text')}>
      <Loaded query={newsletters}>
        {({ list }) =>
          list.map(({ brand, brandName, status }) => (
            <Group key={brand} role="group" aria-label={brandName} gap="sm">
              <Group flex={1} gap="4px 12px" aria-live="polite">
                <Text fw={550}>{brandName}</Text>
                <StatusBadge tone={TONES[status]}>{t(`newsletter.${status}`)}</StatusBadge>
              </Group>
              <Button variant="default" disabled={running} onClick={() => choose(brand, status === 'UNSUBSCRIBED')}>
                {t(`newsletter.change.${status}`)}
              </Button>
            </Group>
          ))
        }
      </Loaded>
    </Section>
  );
}
