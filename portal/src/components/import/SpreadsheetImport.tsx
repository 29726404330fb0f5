import './import.css';
import { Alert, Button, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconDownload, IconFileSpreadsheet } from '@tabler/icons-react';
import { type ReactNode, Suspense } from 'react';
import { hasCode, problemText } from '../../api/problem.ts';
import { type Translate, useT } from '../../lib/texts.ts';
import { Dialog, DialogActions } from '../Dialog.tsx';
import { FileDrop } from '../fields/FileDrop.tsx';
import { ColumnChoices } from './ColumnChoices.tsx';
import { Remarks } from './Remarks.tsx';
import { Summary } from './Summary.tsx';
import { saveCsv } from './save-csv.ts';
import type { ImportReport } from './types.ts';
import { type SendFile, useImport } from './use-import.ts';

interface Props<Report> {
  /** The feature's texts: `remark.<code>`, `field.<field>` and `error.<code>`. */
  t: Translate;
  title: string;
  /** Says which columns the file needs. */
  description: ReactNode;
  /** `(file, query) => api.post('/v1/…/import', { query: { brand, ...query }, body: file })` */
  send: SendFile<Report>;
  /** Inputs for choices that apply to the whole file. */
  fields?: ReactNode;
  /** Their values. When these change, the preview is made again. */
  settings?: unknown;
  /** An empty file to fill in. */
  template?: { fileName: string; headers: string[] };
  megabytes?: number;
  /** What the import would change, usually a `<PreviewTable>`. */
  preview?(report: Report): ReactNode;
  onClose(): void;
}

function Failure({ error, featureText }: { error: Error; featureText: Translate }): ReactNode {
  const t = useT('spreadsheet');
  if (!hasCode(error, 'unreadable_file', 'file_too_large', 'empty_file')) return problemText(featureText, error);
  return (
    <>
      {t(`error.${error.code}`)} <span lang="en">{error.message}</span>
    </>
  );
}

function Steps<Report extends ImportReport>(props: Props<Report>): ReactNode {
  const { t: featureText, title, description, fields, template, megabytes = 20, preview, onClose } = props;
  const t = useT('spreadsheet');
  const state = useImport(props.send, props.settings, megabytes * 1024 * 1024);
  const { file, report, done, importing } = state;
  const failure = state.error && <Failure error={state.error} featureText={featureText} />;

  if (!report) {
    return (
      <Dialog title={title} size="lg" onClose={onClose}>
        <Stack>
          <Text component="div">{description}</Text>
          {fields}
          <FileDrop
            accept=".xlsx,.csv,.tsv,.txt"
            hint={t('formats', { megabytes })}
            onFile={state.choose}
            loading={state.checking}
            error={failure}
          />
          {template && (
            <Button
              variant="subtle"
              color="gray"
              leftSection={<IconDownload size={16} aria-hidden />}
              onClick={() => saveCsv([template.headers], template.fileName)}
            >
              {t('template')}
            </Button>
          )}
        </Stack>
      </Dialog>
    );
  }

  const changes = report.created + (report.updated ?? 0);
  return (
    <Dialog title={title} size="lg" onClose={importing ? undefined : onClose}>
      <Stack aria-busy={state.checking}>
        <Alert
          role="status"
          color={done ? 'green' : 'blue'}
          icon={done ? <IconCircleCheck aria-hidden /> : <IconFileSpreadsheet aria-hidden />}
          title={file?.name}
        >
          {t(done ? 'done' : changes > 0 ? 'preview' : 'nothingToDo')}
        </Alert>
        {!done && fields}
        <Summary report={report} />
        {!done && (
          <ColumnChoices report={report} featureText={featureText} chosen={state.columns} onChange={state.setColumns} />
        )}
        <Remarks report={report} featureText={featureText} />
        {!done && preview && changes > 0 && (
          <Stack gap="xs">
            <Text fw={600}>{t('changes')}</Text>
            {preview(report)}
          </Stack>
        )}
        {failure && <Alert color="red">{failure}</Alert>}
      </Stack>
      <DialogActions>
        <Button variant="default" disabled={importing} onClick={() => state.choose()}>
          {t('otherFile')}
        </Button>
        {done ? (
          <Button onClick={onClose}>{t('finish')}</Button>
        ) : (
          <Button disabled={changes === 0 || !state.checked} loading={importing} onClick={state.start}>
            {t('start', { count: changes })}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

/** A dialog that takes a spreadsheet, shows what a dry run found, imports it, and reports the bad rows. */
export function SpreadsheetImport<Report extends ImportReport>(props: Props<Report>): ReactNode {
  return (
    <Suspense>
      <Steps {...props} />
    </Suspense>
  );
}
