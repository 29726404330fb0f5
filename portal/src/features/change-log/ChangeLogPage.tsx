import type { ReactNode } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { ChangeList } from './ChangeList.tsx';

export default function ChangeLogPage(): ReactNode {
  const t = useT('change-log');
  return (
    <Page title={t('nav.changeLog')} description={t('intro')}>
      <ChangeList />
    </Page>
  );
}
