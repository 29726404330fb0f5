import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import '../components/components.css';
import { Button, Text } from '@mantine/core';
import { useInterval, useWindowEvent } from '@mantine/hooks';
import { useBlocker } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Dialog, DialogActions } from '../components/Dialog.tsx';
import { openQuestion } from '../lib/confirm.ts';
import { Toasts } from '../lib/notifications.tsx';
import { useStore } from '../lib/store.ts';
import { useT } from '../lib/texts.ts';
import { hasUnsavedChanges, mayLeave } from '../lib/unsaved.ts';
import type { UrlState } from '../lib/url-state.ts';
import { ConnectionNotice } from './ConnectionNotice.tsx';
import { TranslationGate } from './TranslationGate.tsx';
import { checkForUpdate } from './updates.ts';

const UPDATE_CHECK_MS = 15 * 60_000;

const placeOf = ({ pathname, search }: { pathname: string; search: UrlState }): string => `${pathname} ${search.tab}`;

const LEAVING_GUARD = {
  shouldBlockFn: async ({ current, next }: Record<'current' | 'next', Parameters<typeof placeOf>[0]>) =>
    placeOf(current) !== placeOf(next) && !(await mayLeave()),
  enableBeforeUnload: hasUnsavedChanges,
};

function OpenQuestion(): ReactNode {
  const t = useT();
  const question = useStore(openQuestion);
  if (!question) return null;
  const { title, text, confirmLabel, cancelLabel, danger, answer } = question;
  return (
    <Dialog title={title} onClose={() => answer(false)} size="sm" layer="question">
      <Text component="div">{text}</Text>
      <DialogActions>
        <Button variant="default" data-autofocus onClick={() => answer(false)}>
          {cancelLabel ?? t('cancel')}
        </Button>
        <Button color={danger ? 'red' : undefined} onClick={() => answer(true)}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export default function Overlays(): ReactNode {
  useBlocker(LEAVING_GUARD);
  useInterval(checkForUpdate, UPDATE_CHECK_MS, { autoInvoke: true });
  useWindowEvent('focus', () => checkForUpdate());
  useWindowEvent('vite:preloadError', () => checkForUpdate({ insist: true }));
  return (
    <>
      <Toasts />
      <ConnectionNotice />
      <OpenQuestion />
      <TranslationGate />
    </>
  );
}
