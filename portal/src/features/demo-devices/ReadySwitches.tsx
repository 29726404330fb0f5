import { Stack, Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { type Device, setReadiness } from './readiness.ts';

/** One switch for each campaign that the device can take part in. */
export function ReadySwitches({ device }: { device: Device }): ReactNode {
  const t = useT('demo-devices');
  const mayChange = useCan()('demoDevices.write');
  const { run } = useAction(t);
  if (device.campaigns.length === 0) return <Text c="dimmed">{t('noCampaign')}</Text>;
  return (
    <Stack gap={8} align="start">
      {device.campaigns.map(({ id, name, status, ready }) => {
        const label = status === 'PLANNED' ? t('planned', { name }) : name;
        return mayChange ? (
          <Switch
            key={id}
            label={label}
            checked={ready}
            onChange={() =>
              run(() => setReadiness([device], id, !ready), { success: t(ready ? 'notReady.done' : 'ready.done') })
            }
          />
        ) : (
          <div key={id}>
            <StatusBadge tone={ready ? 'success' : 'neutral'}>{t(ready ? 'yes' : 'no')}</StatusBadge> {label}
          </div>
        );
      })}
    </Stack>
  );
}
