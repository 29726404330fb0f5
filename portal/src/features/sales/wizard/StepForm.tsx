import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Form } from '../../../components/form/Form.tsx';
import type { FormControls } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import type { Offer, Sale, Step } from '../sale.ts';

export interface StepProps {
  sale: Sale;
  offer: Offer;
  onNext(): void;
  /** The first step has none. */
  onBack?(): void;
  goTo(step: Step): void;
}

interface Props extends Pick<StepProps, 'onBack'> {
  form: FormControls;
  submitLabel?: string;
  children: ReactNode;
}

/** A step of the wizard, which is saved when the user goes on. */
export function StepForm({ form, onBack, submitLabel, children }: Props): ReactNode {
  const t = useT();
  const buttons = (
    <Group justify="end" gap="xs" mt="lg">
      {onBack && (
        <Button variant="default" onClick={onBack}>
          {t('back')}
        </Button>
      )}
      <Button type="submit" loading={form.submitting}>
        {submitLabel ?? t('next')}
      </Button>
    </Group>
  );
  return (
    <Section>
      <Form form={form} footer={buttons}>
        {children}
      </Form>
    </Section>
  );
}
