import { Button } from '@mantine/core';
import { IconMessageQuestion, IconPlus } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { fullName, NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { STATUSES, SupportStatus } from './SupportStatus.tsx';

export default function SupportTicketsPage(): ReactNode {
  const t = useT('support');
  const format = useFormat();
  const answers = useCan()('content.write');
  const { user } = useSession();
  const me = [{ value: `${user.id}`, label: fullName(user) }];
  const yesOrNo = [true, false].map((value) => ({ value: `${value}`, label: t(value ? 'yes' : 'no') }));
  const options = optionsOf(t, 'status', STATUSES);
  const add = !answers && (
    <Button component={Link} to="/support-tickets/new" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('new')}
    </Button>
  );
  return (
    <Page title={t('nav.support')} description={t(answers ? 'intro.staff' : 'intro')} actions={add}>
      <DataList
        path="/v1/support-tickets"
        label={t('nav.support')}
        defaultSort={answers ? 'STATUS_ASC' : 'UPDATED_DESC'}
        exportable={answers}
        empty={{ icon: IconMessageQuestion, title: t('empty') }}
        filters={[
          { name: 'status', label: t('status'), type: 'multi', options },
          answers && { name: 'assigneeID', label: t('assignee'), type: 'select', options: me },
          answers && { name: 'assigned', label: t('assigned'), type: 'select', options: yesOrNo },
        ]}
        rowLink={({ id }) => `/support-ticket/${id}`}
        columns={[
          { header: t('subject'), sort: 'ID', cell: ({ id, subject }) => `${id} · ${subject}` },
          { header: t('status'), sort: 'STATUS', cell: ({ status }) => <SupportStatus status={status} /> },
          answers && { header: t('author'), cell: ({ author }) => author.name ?? author.email ?? t('formerUser') },
          answers && { header: t('company'), cell: ({ partner }) => partner?.name ?? NO_VALUE },
          answers && { header: t('assignee'), cell: ({ assignee }) => assignee?.name ?? NO_VALUE },
          { header: t('updated'), sort: 'UPDATED', cell: ({ updatedAt }) => format.relative(updatedAt) },
        ]}
      />
    </Page>
  );
}
