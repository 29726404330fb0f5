import { Button, Group, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Translate, useT } from '../../lib/texts.ts';
import { StatusBadge } from '../StatusBadge.tsx';
import { PreviewTable } from './PreviewTable.tsx';
import { saveCsv } from './save-csv.ts';
import type { ImportReport, Remark } from './types.ts';

const MOST_SHOWN = 100;

/** The rejected rows and the warnings: the first on screen, and all of them as a file. */
export function Remarks({ report, featureText }: { report: ImportReport; featureText: Translate }): ReactNode {
  const t = useT('spreadsheet');
  const explain = (kind: 'rejected' | 'warning') => (remark: Remark) => ({
    row: remark.row,
    kind,
    column: remark.column || null,
    // Without a column, the value is part of the explanation.
    value: (remark.column && remark.value) || null,
    text: featureText(`remark.${remark.code}`, { replace: remark, defaultValue: '' }) || remark.reason,
  });
  const remarks = [...report.rejected.map(explain('rejected')), ...(report.warnings ?? []).map(explain('warning'))];
  if (remarks.length === 0) return null;

  function save(): void {
    const headers = ['row', 'outcome', 'column', 'value', 'reason'].map((key) => t(key));
    const rows = remarks.map(({ row, kind, column, value, text }) => [
      String(row),
      t(`kind.${kind}`),
      column ?? '',
      value ?? '',
      text,
    ]);
    saveCsv([headers, ...rows], 'import-report.csv');
  }

  return (
    <Stack gap="xs">
      <Group justify="space-between" gap="xs">
        <Text fw={600}>{t('remarks')}</Text>
        <Button variant="default" size="xs" leftSection={<IconDownload size={14} aria-hidden />} onClick={save}>
          {t('remarks.save')}
        </Button>
      </Group>
      <PreviewTable
        label={t('remarks')}
        rows={remarks.slice(0, MOST_SHOWN)}
        columns={[
          {
            header: t('reason'),
            cell: ({ kind, column, value, text }) => (
              <span className="import-reason">
                <StatusBadge tone={kind === 'rejected' ? 'danger' : 'warning'}>{t(`kind.${kind}`)}</StatusBadge>{' '}
                {column && <b>{value ? `${column} “${value}”` : column}: </b>}
                {text}
              </span>
            ),
          },
        ]}
      />
      {remarks.length > MOST_SHOWN && <Text c="dimmed">{t('remarks.more', { shown: MOST_SHOWN })}</Text>}
    </Stack>
  );
}
