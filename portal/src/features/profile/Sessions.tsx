import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { CurrentPassword } from './SecurityDialogs.tsx';

/** Without `sessionID`, it ends all but the current one. */
function EndDialog({ sessionID, onClose }: { sessionID?: string; onClose(): void }): ReactNode {
  const t = useT('profile');
  const form = useApiForm({
    t,
    initialValues: { currentPassword: '' },
    submit: (values) => api.post('/v1/trader/profile/sessions/end', { body: { ...values, sessionID } }),
    success: t('sessions.ended'),
    onSuccess: onClose,
  });
  const label = t(sessionID ? 'sessions.end' : 'sessions.endOthers');
  return (
    <FormDialog form={form} size="sm" title={label} submitLabel={label} onClose={onClose}>
      <CurrentPassword data-autofocus {...form.getInputProps('currentPassword')} />
    </FormDialog>
  );
}

export function Sessions(): ReactNode {
  const t = useT('profile');
  const format = useFormat();
  const query = useGet('/v1/trader/profile/sessions');
  const [ending, setEnding] = useState<{ sessionID?: string }>();
  const endOthers = (query.data?.total ?? 0) > 1 && (
    <Button variant="default" onClick={() => setEnding({})}>
      {t('sessions.endOthers')}
    </Button>
  );
  return (
    <Section title={t('sessions')} description={t('sessions.hint')} actions={endOthers}>
      <Loaded query={query}>
        {({ list }) => (
          <Stack component="ul" m={0} p={0}>
            {list.map(({ id, device, current, startedAt, renewedAt }) => (
              <Group component="li" key={id} justify="space-between" gap="xs">
                <Stack gap={0} flex="1 1 180px">
                  <Text fw={550}>{device ?? t('sessions.unknown')}</Text>
                  <Text c="dimmed" size="sm">
                    {t('sessions.times', { started: format.dateTime(startedAt), used: format.relative(renewedAt) })}
                  </Text>
                </Stack>
                {current ? (
                  <StatusBadge tone="success">{t('sessions.current')}</StatusBadge>
                ) : (
                  <Button variant="default" size="xs" onClick={() => setEnding({ sessionID: id })}>
                    {t('sessions.end')}
                  </Button>
                )}
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
      {ending && <EndDialog {...ending} onClose={() => setEnding(undefined)} />}
    </Section>
  );
}
