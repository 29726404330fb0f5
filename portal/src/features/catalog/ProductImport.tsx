import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';

const TEMPLATE = {
  fileName: 'products.csv',
  headers: ['Product name', 'Article number', 'EAN', 'Family', 'Watts', 'Class of goods', 'Image URL'],
};
const SHOWN_FIELDS = ['name', 'articleNumber', 'ean', 'family', 'watts'] as const;

export function ProductImport({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('catalog');
  const settings = { brand: useBrand().slug, language: useLanguage() };
  return (
    <SpreadsheetImport
      t={t}
      title={t('import.title')}
      description={t('import.text')}
      template={TEMPLATE}
      send={(file, { dryRun }) => api.post('/v1/products/import', { query: { ...settings, dryRun }, body: file })}
      preview={({ preview, newClasses }) => (
        <>
          <PreviewTable
            rows={preview}
            columns={SHOWN_FIELDS.map((field) => ({
              header: t(`field.${field}`),
              cell: (row: (typeof preview)[number]) => row[field],
            }))}
          />
          {newClasses.length > 0 && (
            <Text c="dimmed" lineClamp={4}>
              {t('import.newClasses', { names: newClasses.join('; ') })}
            </Text>
          )}
        </>
      )}
      onClose={onClose}
    />
  );
}
