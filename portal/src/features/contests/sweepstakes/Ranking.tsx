import { Text } from '@mantine/core';
import { IconListCheck, IconTrophy, IconUserMinus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import type { Schemas } from '../../../api/types.ts';
import { useCan } from '../../../app/session.ts';
import { Dialog } from '../../../components/Dialog.tsx';
import { DataList } from '../../../components/list/DataList.tsx';
import { AnswerList } from '../../../components/questions/AnswerList.tsx';
import { NO_VALUE, useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useKwp } from '../../projects/project.ts';
import type { Contest } from '../contest.tsx';

type Standing = Schemas['Standing'];

export function Ranking({ contest: { id, regions, questions, status } }: { contest: Contest }): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const kwp = useKwp();
  const { run } = useAction(t);
  const mayExclude = useCan()('campaigns.write') && status !== 'FINISHED';
  const [reading, setReading] = useState<Standing>();

  const exclude = ({ installer }: Standing) =>
    run(() => api.delete('/v1/contests/{id}/participants/{partnerID}', { path: { id, partnerID: installer.id } }), {
      confirm: { title: installer.name, text: t('exclude.text'), confirmLabel: t('exclude'), danger: true },
    });

  return (
    <>
      <DataList
        path="/v1/contests/{id}/participants"
        pathValues={{ id }}
        label={t('ranking')}
        defaultSort="POSITION_ASC"
        empty={{ icon: IconTrophy, title: t('noScores') }}
        filters={[
          {
            name: 'region',
            label: t('region'),
            type: 'select',
            options: regions.map(({ name }) => ({ value: name, label: name })),
          },
        ]}
        rowID={({ installer }) => installer.id}
        rowActions={(row) => [
          row.answers &&
            questions.length > 0 && { label: t('answers'), icon: IconListCheck, run: () => setReading(row) },
          mayExclude && { label: t('exclude'), icon: IconUserMinus, danger: true, run: () => exclude(row) },
        ]}
        columns={[
          { header: t('installer'), sort: 'NAME', cell: ({ installer }) => installer.name },
          { header: t('region'), cell: ({ region }) => region },
          { header: t('position'), sort: 'POSITION', cell: ({ position }) => position ?? NO_VALUE },
          { header: t('country'), hideOnPhone: true, cell: ({ country }) => format.country(country) },
          {
            header: t('projects'),
            align: 'right',
            hideOnPhone: true,
            cell: ({ projectCount }) => format.number(projectCount),
          },
          { header: t('score'), sort: 'SCORE', align: 'right', cell: ({ score }) => kwp(score) },
        ]}
      />
      <Text c="dimmed">{t('ties.SWEEPSTAKE')}</Text>
      {reading && (
        <Dialog title={reading.installer.name} onClose={() => setReading(undefined)}>
          <AnswerList questions={questions} answers={reading.answers ?? {}} />
        </Dialog>
      )}
    </>
  );
}
