import { Button, Group, SegmentedControl, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';

const PATHS = { reply: '/v1/leads/{id}/replies', note: '/v1/leads/{id}/notes' } as const;
type Kind = keyof typeof PATHS;

export function Composer({ lead: { id, email } }: { lead: Schemas['Lead'] }): ReactNode {
  const t = useT('leads');
  const [kind, setKind] = useState<Kind>('reply');
  const form = useApiForm({
    t,
    initialValues: { text: '' },
    submit: (body) => api.post(PATHS[kind], { path: { id }, body }),
    success: t(`${kind}.done`, { email }),
    onSuccess(): void {
      form.setValues({ text: '' });
      form.resetDirty({ text: '' });
    },
  });
  return (
    <Form form={form}>
      <SegmentedControl
        aria-label={t('write')}
        w="fit-content"
        value={kind}
        onChange={(value) => setKind(value as Kind)}
        data={Object.keys(PATHS).map((value) => ({ value, label: t(value) }))}
      />
      <Textarea
        label={t(`${kind}.label`)}
        description={t(`${kind}.hint`, { email })}
        required
        withAsterisk={false}
        autosize
        minRows={4}
        {...form.getInputProps('text')}
      />
      <Group justify="end">
        <Button type="submit" loading={form.submitting}>
          {t(`${kind}.submit`)}
        </Button>
      </Group>
    </Form>
  );
}
