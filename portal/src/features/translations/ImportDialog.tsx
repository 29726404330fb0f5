import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { NO_VALUE } from '../../lib/format.ts';
import { ownName } from '../../lib/languages.ts';
import { renewTexts, useT } from '../../lib/texts.ts';

export function ImportDialog({ language, onClose }: { language: string; onClose(): void }): ReactNode {
  const t = useT('translations');
  const { slug: brand } = useBrand();

  async function send(file: File, { dryRun }: { dryRun: boolean }): Promise<Schemas['TranslationImportReport']> {
    const report = await api.post('/v1/translations/import', { query: { brand, language, dryRun }, body: file });
    if (!dryRun) await renewTexts();
    return report;
  }

  return (
    <SpreadsheetImport
      t={t}
      title={t('import')}
      description={t('import.text', { language: ownName(language) })}
      megabytes={5}
      send={send}
      preview={({ preview }) => (
        <PreviewTable
          rows={preview}
          columns={[
            { header: t('key'), cell: (row) => <span className="translation-id">{row.id}</span> },
            { header: t('language'), cell: (row) => ownName(row.language) },
            { header: t('import.before'), cell: ({ before }) => <bdi>{before ?? NO_VALUE}</bdi> },
            { header: t('import.after'), cell: ({ after }) => <bdi>{after}</bdi> },
          ]}
        />
      )}
      onClose={onClose}
    />
  );
}
