import { Button } from '@mantine/core';
import { IconExternalLink, IconMail, IconMailOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

export default function SubscribersPage(): ReactNode {
  const t = useT('newsletter');
  const format = useFormat();
  const { run } = useAction(t);
  const { slug } = useBrand();

  const unsubscribe = ({ id, email }: Schemas['Subscriber']): Promise<boolean> =>
    run(() => api.post('/v1/newsletter/subscribers/{id}/unsubscribe', { path: { id } }), {
      confirm: { title: email, text: t('end.text'), confirmLabel: t('unsubscribe'), danger: true },
      success: t('saved'),
    });

  const toForm = (
    <Button
      component="a"
      href={`/portal/subscribe?brand=${slug}`}
      target="_blank"
      variant="default"
      rightSection={<IconExternalLink size={16} aria-hidden />}
    >
      {t('publicForm')}
    </Button>
  );
  return (
    <Page title={t('nav.subscribers')} description={t('description')} actions={toForm}>
      <DataList
        path="/v1/newsletter/subscribers"
        label={t('nav.subscribers')}
        search={t('email')}
        defaultSort="CONFIRMED_DESC"
        empty={{ icon: IconMail, title: t('list.empty'), text: t('empty') }}
        columns={[
          { header: t('email'), sort: 'EMAIL', cell: ({ email }) => email },
          {
            header: t('status'),
            cell: ({ status }) => (
              <StatusBadge tone={status === 'CONFIRMED' ? 'success' : 'neutral'}>{t(`status.${status}`)}</StatusBadge>
            ),
          },
          { header: t('language'), cell: ({ language }) => language.toUpperCase() },
          { header: t('source'), cell: ({ source }) => t(`source.${source}`) },
          { header: t('confirmedAt'), sort: 'CONFIRMED', cell: ({ confirmedAt }) => format.dateTime(confirmedAt) },
        ]}
        filters={[
          {
            name: 'status',
            label: t('status'),
            type: 'select',
            options: optionsOf(t, 'status', ['CONFIRMED', 'UNSUBSCRIBED']),
          },
        ]}
        rowActions={(subscriber) => [
          subscriber.status === 'CONFIRMED' && {
            label: t('unsubscribe'),
            icon: IconMailOff,
            danger: true,
            run: () => unsubscribe(subscriber),
          },
        ]}
      />
    </Page>
  );
}
