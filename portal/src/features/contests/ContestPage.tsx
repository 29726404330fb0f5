import { Box, Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { lazy, type ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan, useSession } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Entries } from './awards/Entries.tsx';
import { type Contest, ContestStatus, useMayTakePart } from './contest.tsx';
import { Info } from './Info.tsx';
import { StaffActions } from './StaffActions.tsx';
import { Participation } from './sweepstakes/Participation.tsx';
import { Ranking } from './sweepstakes/Ranking.tsx';
import { Scores } from './sweepstakes/Scores.tsx';

const ContestForm = lazy(async () => ({ default: (await import('./settings/ContestForm.tsx')).ContestForm }));

function ContestView({ contest }: { contest: Contest }): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const can = useCan();
  const { partner } = useSession();
  const manages = can('campaigns.write');
  const isAward = contest.kind === 'AWARD';
  const enter = useMayTakePart(contest) && isAward && (
    <Button component={Link} to={`/contest/${contest.id}/entry`}>
      {t('takePart.AWARD')}
    </Button>
  );
  const period = t('period', { from: format.date(contest.startsOn), to: format.date(contest.endsOn) });
  const settings = (
    <Box maw={820}>
      <ContestForm contest={contest} />
    </Box>
  );
  return (
    <Page
      title={contest.name}
      description={`${t(`kind.${contest.kind}`)} · ${period}`}
      badges={<ContestStatus status={contest.status} />}
      back={{ to: '/contests', label: t('nav.contests') }}
      actions={manages ? <StaffActions contest={contest} /> : enter}
    >
      {partner && !isAward && <Participation contest={contest} />}
      <PageTabs
        tabs={[
          { value: 'about', label: t('about'), content: <Info contest={contest} /> },
          isAward && {
            value: 'entries',
            label: t(partner ? 'entries.own' : 'entries'),
            content: <Entries contest={contest} />,
          },
          !isAward && { value: 'ranking', label: t('ranking'), content: <Ranking contest={contest} /> },
          !isAward &&
            can('projects.read') && { value: 'scores', label: t('scores'), content: <Scores contest={contest} /> },
          manages && { value: 'settings', label: t('settings'), content: settings },
        ]}
      />
    </Page>
  );
}

export default function ContestPage({ params }: PageProps): ReactNode {
  return (
    <Loaded query={useGet('/v1/contests/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(contest) => <ContestView contest={contest} />}
    </Loaded>
  );
}
