import { MultiSelect, Select, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { QuestionEditor } from '../../components/questions/QuestionEditor.tsx';
import { useT } from '../../lib/texts.ts';
import type { SectionProps } from './campaign-values.ts';

const DOCUMENTS = ['INVOICE', 'PRODUCT_LABEL', 'PROOF_OF_SELLOUT', 'PHOTO', 'AFFIDAVIT', 'MINUTES_OF_THE_CONSULTATION'];

/** What a registration has to bring. */
export function RegistrationSections({ form }: SectionProps): ReactNode {
  const t = useT('campaigns');
  const choice = (field: string, values: string[]) => ({
    label: t(field),
    data: values.map((value) => ({ value, label: t(`${field}.${value}`) })),
    ...form.getInputProps(field),
  });
  return (
    <>
      <Section title={t('section.registration')}>
        <FieldRow>
          <Select allowDeselect={false} {...choice('salePoint', ['BOTH', 'OFFLINE', 'ONLINE'])} />
          <DateField
            label={t('registerUntil')}
            description={t('registerUntil.hint')}
            {...form.getInputProps('registerUntil')}
          />
        </FieldRow>
        <MultiSelect {...choice('productNumbers', ['SERIAL', 'IMEI', 'EAN', 'COUPON'])} />
        <MultiSelect {...choice('requiredDocuments', DOCUMENTS)} />
        <Textarea label={t('terms')} autosize minRows={3} maxRows={14} {...form.getInputProps('terms')} />
      </Section>
      <Section title={t('questions')}>
        <QuestionEditor
          value={form.values.questions}
          onChange={(questions) => form.setFieldValue('questions', questions)}
          errors={form.errors}
        />
      </Section>
    </>
  );
}
