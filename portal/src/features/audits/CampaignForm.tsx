import { NumberInput, Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import { orNull, useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { QuestionEditor } from '../../components/questions/QuestionEditor.tsx';
import { newQuestion } from '../../components/questions/questions.ts';
import { useT } from '../../lib/texts.ts';

export function CampaignForm({ campaign }: { campaign?: Schemas['AuditCampaign'] }): ReactNode {
  const t = useT('audits');
  const navigate = useNavigate();
  const brand = useBrand().slug;
  const form = useApiForm({
    t,
    initialValues: {
      name: campaign?.name ?? '',
      instructions: campaign?.instructions ?? '',
      dueOn: campaign?.dueOn ?? '',
      intervalMonths: campaign?.intervalMonths ?? ('' as const),
      photosRequired: campaign?.photosRequired ?? 1,
      questions: campaign?.questions ?? [newQuestion()],
    },
    submit({ instructions, intervalMonths, photosRequired, ...values }) {
      const body = {
        ...values,
        instructions: orNull(instructions),
        intervalMonths: orNull<number>(intervalMonths),
        photosRequired: Number(photosRequired),
      };
      return campaign
        ? api.patch('/v1/audit-campaigns/{id}', { path: { id: campaign.id }, body })
        : api.post('/v1/audit-campaigns', { query: { brand }, body });
    },
    success: t('saved'),
    onSuccess: ({ id }) => campaign ?? navigate({ to: `/audit-campaign/${id}`, ignoreBlocker: true }),
  });
  const whole = { allowDecimal: false, allowNegative: false };
  return (
    <PageForm form={form} readOnly={!useCan()('audits.manage')}>
      <Section title={t('details')}>
        <TextInput label={t('name')} required {...form.getInputProps('name')} />
        <Textarea label={t('instructions')} autosize minRows={2} {...form.getInputProps('instructions')} />
        <FieldRow>
          <DateField label={t('dueOn')} required {...form.getInputProps('dueOn')} />
          <NumberInput
            label={t('intervalMonths')}
            placeholder={t('once')}
            {...whole}
            min={1}
            max={120}
            {...form.getInputProps('intervalMonths')}
          />
          <NumberInput label={t('photosRequired')} {...whole} max={20} {...form.getInputProps('photosRequired')} />
        </FieldRow>
      </Section>
      <Section title={t('questions')} description={campaign && t('questions.help')}>
        <QuestionEditor
          value={form.values.questions}
          onChange={(questions) => form.setFieldValue('questions', questions)}
          errors={form.errors}
        />
      </Section>
    </PageForm>
  );
}
