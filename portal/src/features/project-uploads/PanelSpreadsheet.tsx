import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { type Choice, SearchSelect } from '../../components/fields/SearchSelect.tsx';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { DownloadMenu } from './DownloadMenu.tsx';

const PREVIEWED_ROWS = 100;

interface Props {
  projectID: number;
  onClose(): void;
}

/** A dialog that adds the panels of a spreadsheet to a project. */
export function PanelSpreadsheet({ projectID, onClose }: Props): ReactNode {
  const t = useT('project-uploads');
  const can = useCan();
  const language = useLanguage();
  const { slug: brand } = useBrand();
  const [model, setModel] = useState<Choice>();
  const [offered] = useState(new Map<number | null, Choice>());

  async function models(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/products', { query: { brand, q } });
    const choices = list.map(({ id, name }) => ({ id, label: name }));
    for (const choice of choices) offered.set(choice.id, choice);
    return choices;
  }

  return (
    <SpreadsheetImport
      t={t}
      title={t('panels.title')}
      megabytes={10}
      description={
        <Stack gap="xs" align="start">
          {t('panels.text')}
          <DownloadMenu
            size="xs"
            save={(format) => download('/v1/solar/panel-spreadsheet/template', { query: { language, format } })}
          >
            {t('template')}
          </DownloadMenu>
        </Stack>
      }
      fields={
        can('products.read') && (
          <SearchSelect
            label={t('field.model')}
            description={t('panels.modelHint')}
            search={models}
            known={model && [model]}
            value={model?.id}
            onChange={(id) => setModel(offered.get(id))}
          />
        )
      }
      settings={model?.id}
      send={(file, query) =>
        api.post('/v1/solar/projects/{id}/panel-spreadsheet', {
          path: { id: projectID },
          query: { ...query, productID: model?.id },
          body: file,
        })
      }
      preview={({ results }) => (
        <PreviewTable
          rows={results
            .filter(({ added }) => added > 0)
            .slice(0, PREVIEWED_ROWS)
            .map((result) => ({ ...result, row: result.rowNr }))}
          columns={[
            { header: t('field.serialnumber'), cell: ({ serialnumber }) => serialnumber },
            { header: t('field.model'), cell: (result) => result.model },
            { header: t('field.quantity'), cell: ({ added }) => added },
          ]}
        />
      )}
      onClose={onClose}
    />
  );
}
