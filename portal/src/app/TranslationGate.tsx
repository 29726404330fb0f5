import { useLocation } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { askedMode, type Mode } from '../../../widget/src/translation-mode/asked-mode.ts';
import { createStore, useStore } from '../lib/store.ts';

const TranslationMode = lazy(() => import('../features/translations/TranslationMode.tsx'));

/** Once an address has asked for it, it lasts from page to page. */
const translationMode = createStore<Mode | undefined>(undefined);

export function TranslationGate(): ReactNode {
  const search = useLocation({ select: ({ searchStr }) => searchStr });
  const mode = useStore(translationMode);
  useEffect(() => translationMode.set(translationMode.get() ?? askedMode(search)), [search]);
  return <Suspense>{mode && <TranslationMode mode={mode} />}</Suspense>;
}
