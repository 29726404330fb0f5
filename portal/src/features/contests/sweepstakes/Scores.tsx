import { IconSolarPanel } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSession } from '../../../app/session.ts';
import { DataList } from '../../../components/list/DataList.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { pathOf, useKwp } from '../../projects/project.ts';
import type { Contest } from '../contest.tsx';

/** The registrations that the scores come from. */
export function Scores({ contest }: { contest: Contest }): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const kwp = useKwp();
  const { isStaff } = useSession();
  return (
    <DataList
      path="/v1/contests/{id}/projects"
      pathValues={{ id: contest.id }}
      label={t('scores')}
      defaultSort="REGISTERED_DESC"
      empty={{ icon: IconSolarPanel, title: t('noScores'), text: t('rule.SWEEPSTAKE') }}
      rowLink={pathOf}
      columns={[
        { header: t('project'), sort: 'NAME', cell: ({ name }) => name },
        isStaff && { header: t('installer'), cell: ({ installer }) => installer.name },
        { header: t('registeredAt'), sort: 'REGISTERED', cell: ({ registeredAt }) => format.date(registeredAt) },
        { header: t('systemSize'), align: 'right', hideOnPhone: true, cell: ({ systemSize }) => kwp(systemSize) },
        { header: t('score'), sort: 'SCORE', align: 'right', cell: ({ score }) => kwp(score) },
      ]}
    />
  );
}
