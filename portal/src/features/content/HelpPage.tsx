import type { ReactNode } from 'react';
import { Columns } from '../../components/page/Columns.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { ArticleBrowser } from './ArticleBrowser.tsx';
import { AskUs } from './AskUs.tsx';

export default function HelpPage(): ReactNode {
  const t = useT('content');
  return (
    <Page title={t('nav.help')} description={t('help.intro')}>
      <Columns aside={<AskUs />}>
        <ArticleBrowser kind="HELP" />
      </Columns>
    </Page>
  );
}
