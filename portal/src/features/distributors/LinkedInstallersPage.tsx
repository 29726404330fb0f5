import type { ReactNode } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { LinkedInstallers } from './LinkedInstallers.tsx';

export default function LinkedInstallersPage(): ReactNode {
  const t = useT('distributors');
  return (
    <Page title={t('nav.linkedInstallers')} description={t('links.intro')}>
      <LinkedInstallers />
    </Page>
  );
}
