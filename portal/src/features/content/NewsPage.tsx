import type { ReactNode } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { KindTabs } from './KindTabs.tsx';

export default function NewsPage(): ReactNode {
  return (
    <Page title={useT('content')('nav.news')}>
      <KindTabs kinds={['NEWS', 'HIGHLIGHT']} />
    </Page>
  );
}
