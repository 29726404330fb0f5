import type { ReactNode } from 'react';
import { download } from '../../api/download.ts';
import { useBrand } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { DownloadMenu } from './DownloadMenu.tsx';
import { History } from './History.tsx';
import { NewImport } from './NewImport.tsx';
import { SavedImports } from './SavedImports.tsx';

export default function ImportsPage(): ReactNode {
  const t = useT('imports');
  const { slug: brand, name } = useBrand();
  const downloads = (
    <DownloadMenu
      label={t('download')}
      downloads={[
        { label: t('export'), save: (format) => download('/v1/store-files/export', { query: { brand, format } }) },
        { label: t('template'), save: (format) => download('/v1/store-files/template', { query: { format } }) },
      ]}
    />
  );
  return (
    <Page title={t('nav.imports')} description={t('intro', { brand: name })} actions={downloads}>
      <NewImport />
      <PageTabs
        tabs={[
          { value: 'history', label: t('history'), content: <History /> },
          { value: 'saved', label: t('savedImports'), content: <SavedImports /> },
        ]}
      />
    </Page>
  );
}
