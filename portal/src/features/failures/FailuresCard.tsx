import { Alert, Anchor, Group } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { countFailedJobs, countFailedMails } from './counts.ts';

/** The menu's count is too far down to be seen without scrolling. */
export default function FailuresCard(): ReactNode {
  const t = useT('failures');
  const format = useFormat();
  const enabled = useCan()('installation.manage');
  const mail = useQuery({ queryKey: ['failed mail'], queryFn: countFailedMails }).data;
  const jobs = useQuery({ queryKey: ['failed jobs'], queryFn: countFailedJobs, enabled }).data;
  if (!mail && !jobs) return null;

  const link = (tab: string, count = 0): ReactNode =>
    count > 0 && (
      <Anchor
        inherit
        c="inherit"
        underline="always"
        renderRoot={(props) => <Link {...props} to="/failures" search={{ tab }} />}
      >
        {t(tab)}: {format.number(count)}
      </Anchor>
    );
  return (
    <Alert color="yellow" role="status" py="xs" icon={<IconAlertTriangle size={18} aria-hidden />}>
      <Group>
        {link('mail', mail)}
        {link('jobs', jobs)}
      </Group>
    </Alert>
  );
}
