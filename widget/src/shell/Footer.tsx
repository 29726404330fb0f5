import type { VNode } from 'preact';
import { useWidget } from '../widget.ts';

export function Footer(): VNode | null {
  const { widget, t, locator } = useWidget();
  if (!locator.storeRegistration) return null;
  return (
    <p class="panel-foot">
      {t('register.question')}
      <button type="button" class="link" onClick={() => widget.set({ dialog: 'register' })}>
        {t('register.open')}
      </button>
    </p>
  );
}
