import { Modal } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { createStore, useStore } from '../lib/store.ts';
import { useT } from '../lib/texts.ts';

const WIDTHS = { sm: 440, md: 560, lg: 760, xl: 1040 };
const LAYERS = { page: 200, session: 220, question: 240 };

const openDialogs = createStore<string[]>([]);

export interface DialogProps {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?(): void;
  size?: keyof typeof WIDTHS;
  layer?: keyof typeof LAYERS;
  children: ReactNode;
}

/** Only the dialog on top holds the focus and answers to Escape. */
function useIsOnTop(): boolean {
  const id = useId();
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useEffect(() => {
    openDialogs.set([...openDialogs.get(), id]);
    return () => {
      openDialogs.set(openDialogs.get().filter((other) => other !== id));
      opener?.focus({ preventScroll: true });
    };
  }, [id, opener]);
  return useStore(openDialogs).at(-1) === id;
}

/** It is open while it is rendered: `{editing && <Dialog …>}`. */
export function Dialog({ title, onClose, size = 'md', layer = 'page', children }: DialogProps): ReactNode {
  const t = useT();
  const onTop = useIsOnTop();
  useWindowEvent(
    'keydown',
    ({ key, isComposing, target }) => {
      const closesDropdown = (target as Element).closest('[data-mantine-stop-propagation=true], [role=menu]');
      if (key === 'Escape' && onTop && !isComposing && !closesDropdown) onClose?.();
    },
    { capture: true },
  );

  return (
    <Modal.Root
      opened
      centered
      onClose={() => onClose?.()}
      closeOnEscape={false}
      returnFocus={false}
      trapFocus={onTop}
      size={WIDTHS[size]}
      zIndex={LAYERS[layer]}
      radius="lg"
      padding={20}
      // A transform would clip the dropdowns inside.
      transitionProps={{ transition: 'fade', duration: 0 }}
      classNames={{ inner: 'dialog-frame' }}
    >
      <Modal.Overlay backgroundOpacity={0.4} />
      <Modal.Content>
        <Modal.Header role="none" pb="sm">
          <Modal.Title fw={650} fz="lg" lh={1.3}>
            {title}
          </Modal.Title>
          {onClose && <Modal.CloseButton aria-label={t('close')} />}
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

/** The row of buttons that ends a dialog, with the main one last. */
export const DialogActions = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="dialog-actions">{children}</div>
);
