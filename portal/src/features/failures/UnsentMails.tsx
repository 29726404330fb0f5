import { Text } from '@mantine/core';
import { IconMailCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Reason } from './Reason.tsx';
import { useRemedies } from './use-remedies.tsx';

type Mail = Schemas['UnsentMail'];

const TONES: Record<Mail['status'], Tone> = { WAITING: 'neutral', FAILING: 'warning', REFUSED: 'danger' };

const addressed = ({ to, subject }: Mail): ReactNode => (
  <span>
    {to}
    <Text span display="block" size="xs" c="dimmed" fw={400}>
      {subject}
    </Text>
  </span>
);

/** Of all the user's brands, so that nothing fails unseen behind the brand switch. */
export function UnsentMails(): ReactNode {
  const t = useT('failures');
  const format = useFormat();
  const remedies = useRemedies({
    retry: (id) => api.post('/v1/unsent-mails/{id}/retry', { path: { id } }),
    retryAll: () => api.post('/v1/unsent-mails/retry', {}),
    discard: (id) => api.delete('/v1/unsent-mails/{id}', { path: { id } }),
    warning: t('mail.warning'),
  });
  return (
    <DataList
      {...remedies}
      path="/v1/unsent-mails"
      query={{ brand: undefined }}
      label={t('mail')}
      defaultSort="CREATED_DESC"
      refetchInterval={10_000}
      empty={{ icon: IconMailCheck, title: t('mail.empty'), text: t('mail.emptyHint') }}
      columns={[
        { header: t('recipient'), cell: addressed },
        {
          header: t('status'),
          cell: ({ status }) => <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>,
        },
        { header: t('reason'), cell: ({ error }) => <Reason error={error} /> },
        { header: t('since'), sort: 'CREATED', cell: ({ createdAt }) => format.dateTime(createdAt) },
      ]}
      filters={[
        {
          name: 'status',
          label: t('status'),
          type: 'multi',
          options: Object.keys(TONES).map((value) => ({ value, label: t(`status.${value}`) })),
        },
      ]}
    />
  );
}
