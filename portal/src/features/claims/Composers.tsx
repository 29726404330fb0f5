import { Button, Group, Select, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import type { Claim, Status } from './ClaimStatus.tsx';

export function MessageForm({ claim: { id, status } }: { claim: Claim }): ReactNode {
  const t = useT('claims');
  const form = useApiForm({
    t,
    initialValues: { text: '' },
    submit: (body) => api.post('/v1/solar/claims/{id}/messages', { path: { id }, body }),
    onSuccess(): void {
      form.setValues({ text: '' });
      form.resetDirty({ text: '' });
    },
  });
  return (
    <Form form={form}>
      <Textarea
        label={t(status === 'NEEDS_INFO' ? 'answer' : 'message')}
        required
        withAsterisk={false}
        autosize
        minRows={3}
        {...form.getInputProps('text')}
      />
      <Group justify="end">
        <Button type="submit" loading={form.submitting}>
          {t('send')}
        </Button>
      </Group>
    </Form>
  );
}

type Step = Status | 'MESSAGE' | 'NOTE';

const BLANK = { step: 'MESSAGE' as Step, text: '' };

export function ReviewForm({ claim: { id, nextStatuses } }: { claim: Claim }): ReactNode {
  const t = useT('claims');
  const form = useApiForm({
    t,
    initialValues: BLANK,
    submit({ step, text }) {
      const move = step === 'MESSAGE' || step === 'NOTE' ? { internal: step === 'NOTE' } : { status: step };
      return api.post('/v1/solar/claims/{id}/review', {
        path: { id },
        body: { ...move, text: text.trim() || undefined },
      });
    },
    onSuccess(): void {
      form.setValues(BLANK);
      form.resetDirty(BLANK);
    },
  });
  const { step } = form.values;
  return (
    <Form form={form}>
      <Select
        label={t('step')}
        maw={320}
        allowDeselect={false}
        data={optionsOf(t, 'step', ['MESSAGE', 'NOTE', ...nextStatuses])}
        {...form.getInputProps('step')}
      />
      <Textarea
        label={t('message')}
        description={t(step === 'NOTE' ? 'note.hint' : 'message.hint')}
        autosize
        minRows={3}
        {...form.getInputProps('text')}
      />
      <Group justify="end">
        <Button type="submit" loading={form.submitting}>
          {t(`step.${step}`)}
        </Button>
      </Group>
    </Form>
  );
}
