import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import { confirmDiscard } from '../../lib/unsaved.ts';
import { Dialog, DialogActions, type DialogProps } from '../Dialog.tsx';
import { Form } from './Form.tsx';
import type { FormControls } from './use-api-form.ts';

interface Props extends DialogProps {
  form: FormControls;
  onClose(): void;
  submitLabel?: string;
  danger?: boolean;
}

/** A form in a dialog. Close it in the form's `onSuccess`, and mark its first field `data-autofocus`. */
export function FormDialog({ form, onClose, submitLabel, danger, children, ...dialog }: Props): ReactNode {
  const t = useT();

  async function close(): Promise<void> {
    if (!form.isDirty() || (await confirmDiscard())) onClose();
  }

  const buttons = (
    <DialogActions>
      <Button variant="default" onClick={close}>
        {t('cancel')}
      </Button>
      <Button type="submit" color={danger ? 'red' : undefined} loading={form.submitting}>
        {submitLabel ?? t('save')}
      </Button>
    </DialogActions>
  );
  return (
    <Dialog {...dialog} onClose={close}>
      <Form form={form} footer={buttons}>
        {children}
      </Form>
    </Dialog>
  );
}
