import { Checkbox, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { setMembership, useChannelOptions } from './membership.ts';

interface Props {
  partnerID: number;
  channels: { id: number; name: string }[];
}

/** The channels that a partner is in. A tick saves at once. */
export function PartnerChannels({ partnerID, channels }: Props): ReactNode {
  const t = useT('channels');
  const format = useFormat();
  const { run } = useAction(t);
  const options = useChannelOptions();
  const mayChange = useCan()('partners.manage');
  if (options.length === 0) return null;
  return (
    <Section title={t('nav.channels')}>
      {mayChange ? (
        <Stack gap="sm">
          {options.map(({ value, label }) => {
            const isMember = channels.some(({ id }) => `${id}` === value);
            const toggle = (): Promise<boolean> =>
              run(() => setMembership(Number(value), [partnerID], !isMember), { success: t('saved') });
            return <Checkbox key={value} label={label} checked={isMember} onChange={toggle} />;
          })}
        </Stack>
      ) : (
        <Text>{format.list(channels.map(({ name }) => name))}</Text>
      )}
    </Section>
  );
}
