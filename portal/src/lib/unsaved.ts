import { useEffect, useEffectEvent } from 'react';
import { confirm } from './confirm.ts';
import { commonText } from './texts.ts';

const checks = new Set<() => boolean>();

export const hasUnsavedChanges = (): boolean => [...checks].some((isDirty) => isDirty());

/** While `isDirty` says so, leaving the page, its tab or the portal asks first. `useApiForm` does this by itself. */
export function useUnsavedGuard(isDirty: () => boolean): void {
  const latest = useEffectEvent(isDirty);
  useEffect(() => {
    const check = (): boolean => latest();
    checks.add(check);
    return () => void checks.delete(check);
  }, []);
}

export const confirmDiscard = (): Promise<boolean> =>
  confirm({
    title: commonText('discard.title'),
    text: commonText('discard.text'),
    confirmLabel: commonText('discard.confirm'),
    cancelLabel: commonText('discard.cancel'),
    danger: true,
  });

export const mayLeave = async (): Promise<boolean> => !hasUnsavedChanges() || confirmDiscard();

/** Loads the portal anew. The user has agreed, so the browser need not ask about unsaved changes. */
export function restartAt(url: string = location.href): void {
  checks.clear();
  if (url === location.href) location.reload();
  else location.assign(url);
}
