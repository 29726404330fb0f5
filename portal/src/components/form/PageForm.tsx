import { Button, Fieldset, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import { Form } from './Form.tsx';
import type { FormControls } from './use-api-form.ts';

interface Props {
  form: FormControls;
  submitLabel?: string;
  /** For a user who may look but not change. */
  readOnly?: boolean;
  children: ReactNode;
}

/** A form on a page. While it has changes, its buttons stay in view. */
export function PageForm({ form, submitLabel, readOnly, children }: Props): ReactNode {
  const t = useT();
  const dirty = form.isDirty();
  return (
    <Form form={form}>
      <Fieldset variant="unstyled" role="none" disabled={readOnly} miw={0}>
        <Stack gap="lg">{children}</Stack>
      </Fieldset>
      {!readOnly && (
        <div className="save-bar" data-dirty={dirty || undefined}>
          {dirty && (
            <>
              <Text c="dimmed" flex={1} visibleFrom="xs">
                {t('unsavedChanges')}
              </Text>
              <Button variant="default" onClick={form.discard}>
                {t('reset')}
              </Button>
            </>
          )}
          <Button type="submit" loading={form.submitting}>
            {submitLabel ?? t('save')}
          </Button>
        </div>
      )}
    </Form>
  );
}
