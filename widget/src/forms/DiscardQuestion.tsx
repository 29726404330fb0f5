import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useWidget } from '../widget.ts';
import { useForm } from './form-context.ts';

export function DiscardQuestion({ onStay }: { onStay(): void }): VNode {
  const { widget } = useWidget();
  const { t } = useForm();
  const stay = useRef<HTMLButtonElement>(null);
  useEffect(() => stay.current?.focus(), []);

  function resume(): void {
    stay.current?.closest('dialog')?.querySelector('input')?.focus();
    onStay();
  }

  return (
    <>
      <p role="alert">
        <b>{t('discard.question')}</b>
      </p>
      <button type="button" class="button" onClick={() => widget.set({ dialog: undefined })}>
        {t('discard.yes')}
      </button>
      <button type="button" class="button primary" ref={stay} onClick={resume}>
        {t('discard.no')}
      </button>
    </>
  );
}
