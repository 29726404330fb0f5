import './integrations.css';
import { Button, Code, Stack, Text } from '@mantine/core';
import { IconRefresh, IconSend } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { EVENT_TYPES } from './events.ts';
import { announceOutcome, answerText, type Message } from './outcomes.ts';

const TONES: Record<Message['status'], Tone> = { PENDING: 'warning', DELIVERED: 'success', FAILED: 'danger' };

export function MessageLog({ webhookID: id }: { webhookID: number }): ReactNode {
  const t = useT('integrations');
  const format = useFormat();
  const { run, running } = useAction(t);
  const [shown, setShown] = useState<Message>();

  const badge = ({ status }: Message): ReactNode => (
    <StatusBadge tone={TONES[status]}>{t(`message.${status}`)}</StatusBadge>
  );

  const replay = (message: Message): Promise<boolean> =>
    run(() => api.post('/v1/webhooks/{id}/messages/{messageID}/replay', { path: { id, messageID: message.id } }), {
      onSuccess(sent) {
        announceOutcome(t, sent);
        setShown((open) => (open?.id === sent.id ? sent : open));
      },
    });

  const event = ({ payload: { type, data } }: Message): ReactNode => (
    <span>
      {t(`event.${type}`)}
      <Text size="xs" c="dimmed" fw={400}>
        {type} · #{data.id}
      </Text>
    </span>
  );

  return (
    <>
      <DataList
        path="/v1/webhooks/{id}/messages"
        pathValues={{ id }}
        label={t('log')}
        defaultSort="CREATED_DESC"
        refetchInterval={10_000}
        empty={{ icon: IconSend, title: t('log.empty'), text: t('log.emptyHint') }}
        columns={[
          { header: t('event'), cell: event },
          { header: t('status'), cell: badge },
          { header: t('answer'), cell: (message) => answerText(t, message) },
          { header: t('attempts'), align: 'right', hideOnPhone: true, cell: ({ attempts }) => attempts },
          { header: t('time'), sort: 'CREATED', cell: ({ payload }) => format.dateTime(payload.timestamp) },
        ]}
        filters={[
          {
            name: 'status',
            label: t('status'),
            type: 'select',
            options: Object.keys(TONES).map((value) => ({ value, label: t(`message.${value}`) })),
          },
          {
            name: 'type',
            label: t('event'),
            type: 'select',
            options: optionsOf(t, 'event', EVENT_TYPES),
          },
        ]}
        onRowClick={setShown}
        rowActions={(message) => [{ label: t('replay'), icon: IconRefresh, run: () => replay(message) }]}
      />
      {shown && (
        <Dialog title={t(`event.${shown.payload.type}`)} onClose={() => setShown(undefined)}>
          <Stack>
            <Facts
              facts={[
                { label: t('status'), value: badge(shown) },
                { label: t('answer'), value: answerText(t, shown) },
                { label: t('attempts'), value: shown.attempts },
                {
                  label: t('duration'),
                  value: format.number(shown.durationMs, { style: 'unit', unit: 'millisecond' }),
                },
                { label: t('lastAttempt'), value: format.dateTime(shown.lastAttemptAt) },
                shown.nextAttemptAt !== null && {
                  label: t('nextAttempt'),
                  value: format.dateTime(shown.nextAttemptAt),
                },
              ]}
            />
            <Code block className="integration-code">
              {`webhook-id: ${shown.id}\n\n${JSON.stringify(shown.payload, null, 2)}`}
            </Code>
          </Stack>
          <DialogActions>
            <Button loading={running} onClick={() => replay(shown)}>
              {t('replay')}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
