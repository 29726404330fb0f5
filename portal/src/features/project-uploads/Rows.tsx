import '../../components/import/import.css';
import { Anchor, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useKwp } from '../projects/project.ts';

type Row = Schemas['ProjectUploadRow'];

const TONES: Record<Row['outcome'], Tone> = {
  READY: 'info',
  REGISTERED: 'success',
  SKIPPED: 'neutral',
  REJECTED: 'danger',
  PENDING: 'neutral',
};

function Result({ row: { outcome, remarks } }: { row: Row }): ReactNode {
  const t = useT('project-uploads');
  return (
    <Stack gap={4} align="start" maw={460}>
      <StatusBadge tone={TONES[outcome]}>{t(`outcome.${outcome}`)}</StatusBadge>
      {remarks.map(({ code, column, value, otherRow }, index) => (
        <Text key={index} size="sm" className="import-reason">
          {column && <b>{value ? `${column} “${value}”` : column}: </b>}
          {t([`remark.${code}`, 'remark.invalid'], { value, otherRow })}
        </Text>
      ))}
    </Stack>
  );
}

export function Rows({ id }: { id: number }): ReactNode {
  const t = useT('project-uploads');
  const format = useFormat();
  const kwp = useKwp();
  function title({ row, name, projectID }: Row): ReactNode {
    const text = [t('row', { row }), name].filter(Boolean).join(' · ');
    return projectID ? (
      <Anchor inherit renderRoot={(props) => <Link {...props} to={`/registration/${projectID}`} />}>
        {text}
      </Anchor>
    ) : (
      text
    );
  }
  return (
    <DataList
      path="/v1/solar/project-uploads/{id}/rows"
      pathValues={{ id }}
      label={t('rows')}
      defaultSort="ROW_ASC"
      rowID={({ row }) => row}
      columns={[
        { header: t('project'), sort: 'ROW', cell: title },
        { header: t('result'), cell: (row) => <Result row={row} /> },
        { header: t('field.installationDate'), hideOnPhone: true, cell: (row) => format.date(row.installationDate) },
        {
          header: t('field.panelCount'),
          align: 'right',
          hideOnPhone: true,
          cell: (row) => format.number(row.panelCount),
        },
        { header: t('size'), align: 'right', hideOnPhone: true, cell: ({ systemSize }) => kwp(systemSize) },
      ]}
      filters={[
        {
          name: 'outcome',
          label: t('result'),
          type: 'multi',
          options: Object.keys(TONES).map((value) => ({ value, label: t(`outcome.${value}`) })),
        },
        { name: 'withRemarks', label: t('withRemarks'), type: 'flag' },
      ]}
    />
  );
}
