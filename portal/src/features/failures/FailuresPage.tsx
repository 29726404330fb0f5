import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useCan } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { FailedJobs } from './FailedJobs.tsx';
import { UnsentMails } from './UnsentMails.tsx';

const badge = (count = 0): ReactNode =>
  count > 0 && (
    <Badge size="sm" color="gray" variant="light">
      {count}
    </Badge>
  );

function MailAndJobs(): ReactNode {
  const t = useT('failures');
  const mails = useGet('/v1/unsent-mails', { query: { limit: 0 } }).data?.total;
  const jobs = useGet('/v1/failed-jobs', { query: { limit: 0 } }).data?.total;
  return (
    <PageTabs
      tabs={[
        { value: 'mail', label: t('mail'), badge: badge(mails), content: <UnsentMails /> },
        { value: 'jobs', label: t('jobs'), badge: badge(jobs), content: <FailedJobs /> },
      ]}
    />
  );
}

export default function FailuresPage(): ReactNode {
  const t = useT('failures');
  const seesJobs = useCan()('installation.manage');
  return (
    <Page title={t('nav.failures')} description={t('intro')}>
      {seesJobs ? <MailAndJobs /> : <UnsentMails />}
    </Page>
  );
}
