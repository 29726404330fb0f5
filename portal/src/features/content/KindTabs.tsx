import type { ReactNode } from 'react';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { ArticleBrowser } from './ArticleBrowser.tsx';
import type { ListedKind } from './articles.ts';

export function KindTabs({ kinds }: { kinds: ListedKind[] }): ReactNode {
  const t = useT('content');
  return (
    <PageTabs
      tabs={kinds.map((kind) => ({
        value: kind.toLowerCase(),
        label: t(`kinds.${kind}`),
        content: <ArticleBrowser kind={kind} />,
      }))}
    />
  );
}
