import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../ui/Icon.tsx';
import { CHECK } from '../ui/more-icons.ts';
import { useWidget } from '../widget.ts';
import { useForm } from './form-context.ts';

export function Thanks({ text }: { text: string }): VNode {
  const { widget } = useWidget();
  const { t } = useForm();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);

  return (
    <div class="empty thanks" ref={box} tabIndex={-1} role="status">
      <Icon path={CHECK} />
      <p>{text}</p>
      <button type="button" class="button" onClick={() => widget.set({ dialog: undefined })}>
        {t('form.done')}
      </button>
    </div>
  );
}
