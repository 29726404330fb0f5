import { Alert, Stack } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FormControls } from './use-api-form.ts';

interface Props {
  form: FormControls;
  children: ReactNode;
  /** Follows the fields without a gap. */
  footer?: ReactNode;
}

/** After a failure it says why, and moves the focus to the first field at fault. */
export function Form({ form: { failure, send }, children, footer }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const [unplaced, setUnplaced] = useState<string[]>([]);

  useEffect(() => {
    if (!failure || !element.current) return;
    const inputs = [...element.current.querySelectorAll<HTMLElement>('[data-path]')];
    const fields = Object.keys(failure.faults);
    setUnplaced(fields.filter((field) => !inputs.some(({ dataset }) => dataset.path === field)));
    const first = inputs.find(({ dataset }) => fields.includes(dataset.path ?? ''));
    const target = first?.querySelector<HTMLElement>('input:not([type=hidden], [type=file]), button') ?? first;
    (target ?? element.current.querySelector<HTMLElement>('[role=alert]'))?.focus();
  }, [failure]);

  return (
    <form ref={element} noValidate onSubmit={send}>
      <Stack>
        {failure && (
          <Alert color="red" tabIndex={-1} py="sm" icon={<IconAlertCircle size={18} aria-hidden />}>
            {failure.message}
            {unplaced.map(
              (field) => failure.faults[field] !== failure.message && <div key={field}>{failure.faults[field]}</div>,
            )}
          </Alert>
        )}
        {children}
      </Stack>
      {footer}
    </form>
  );
}

/** Fields side by side, as far as there is room. */
export const FieldRow = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="field-row">{children}</div>
);
