import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useWidget } from '../widget.ts';
import css from './dialog.css?inline';
import { Icon } from './Icon.tsx';
import { CLOSE } from './icons.ts';
import { addStyles } from './styles.ts';

addStyles(css);

interface Props {
  title: string;
  children: ComponentChildren;
  actions?: ComponentChildren;
  /** Takes over when the visitor wants to leave. */
  onDismiss?(): void;
}

export function Dialog({ title, children, actions, onDismiss }: Props): VNode {
  const { widget, t } = useWidget();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = (): void => widget.set({ dialog: undefined });
  const dismiss = onDismiss ?? close;

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the opener.
    return () => element?.close();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing) return;
    // A browser lets a page refuse only every other `cancel` event, but always the key.
    event.preventDefault();
    dismiss();
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onKeyDown={onKeyDown}
      onMouseDown={({ target }) => target === dialog.current && dismiss()}
      onCancel={(event) => {
        if (!event.cancelable) return close();
        event.preventDefault();
        dismiss();
      }}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" class="button round" aria-label={t('dialog.close')} onClick={dismiss}>
          <Icon path={CLOSE} />
        </button>
      </div>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
