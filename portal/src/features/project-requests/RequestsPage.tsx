import { IconFileDiff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { RequestStatus } from './RequestStatus.tsx';
import { CHANGE_KINDS, requestPath } from './request.ts';

function RequestList({ closed = false }: { closed?: boolean }): ReactNode {
  const t = useT('project-requests');
  const format = useFormat();
  const { isStaff } = useSession();
  return (
    <DataList
      path="/v1/solar/project-requests"
      query={{ status: closed ? ['APPROVED', 'REJECTED', 'WITHDRAWN', 'OBSOLETE'] : ['OPEN'] }}
      label={t('nav.projectRequests')}
      defaultSort={closed ? 'UPDATED_DESC' : 'CREATED_ASC'}
      refetchInterval={60_000}
      empty={closed ? undefined : { icon: IconFileDiff, title: t('empty.title'), text: t('empty.text') }}
      filters={[
        { name: 'kind', label: t('kind'), type: 'multi', options: optionsOf(t, 'kind', [...CHANGE_KINDS, 'DISPUTE']) },
      ]}
      rowLink={requestPath}
      columns={[
        { header: t('request'), cell: ({ kind }) => t(`kind.${kind}`) },
        closed && { header: t('status'), cell: ({ status }) => <RequestStatus status={status} /> },
        { header: t('project'), cell: ({ project }) => project?.name ?? NO_VALUE },
        isStaff && { header: t('installer'), cell: ({ installer }) => installer.name },
        !closed && { header: t('author'), hideOnPhone: true, cell: ({ author }) => author },
        !closed && { header: t('createdAt'), sort: 'CREATED', cell: ({ createdAt }) => format.relative(createdAt) },
        closed && { header: t('closedAt'), sort: 'UPDATED', cell: ({ closedAt }) => format.date(closedAt) },
      ]}
    />
  );
}

export default function RequestsPage(): ReactNode {
  const t = useT('project-requests');
  const isReviewer = useCan()('reviews.write');
  return (
    <Page title={t('nav.projectRequests')} description={t(isReviewer ? 'intro.reviewer' : 'intro')}>
      <PageTabs
        tabs={[
          { value: 'open', label: t('status.OPEN'), content: <RequestList /> },
          { value: 'closed', label: t('closed'), content: <RequestList closed /> },
        ]}
      />
    </Page>
  );
}
