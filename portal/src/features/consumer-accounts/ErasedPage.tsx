import type { ReactNode } from 'react';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';

export default function ErasedPage(): ReactNode {
  const t = useT('consumer-accounts');
  return <PublicPage title={t('erased.title')} description={t('erased.text')} />;
}
