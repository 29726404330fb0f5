import type { ReactNode } from 'react';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { AnswerFields } from '../../../components/questions/AnswerFields.tsx';
import { currentAnswers } from '../../../components/questions/current-answers.ts';
import { isAnswered } from '../../../components/questions/questions.ts';
import { useT } from '../../../lib/texts.ts';
import { changeSale } from '../sale.ts';
import { StepForm, type StepProps } from './StepForm.tsx';

export function QuestionsStep({ sale, offer: { questions }, onNext, onBack }: StepProps): ReactNode {
  const t = useT('sales');
  const form = useApiForm({
    t,
    initialValues: { answers: currentAnswers(questions, sale.answers) },
    validate: ({ answers }) =>
      Object.fromEntries(
        questions.map(({ key, required }) => [
          `answers.${key}`,
          required && !isAnswered(answers[key]) && t('fault.required'),
        ]),
      ),
    submit: (values) => changeSale(sale.id, values),
    onSuccess: onNext,
  });
  return (
    <StepForm form={form} onBack={onBack}>
      <AnswerFields
        questions={questions}
        value={form.values.answers}
        errors={form.errors}
        onChange={(answers) => form.setFieldValue('answers', answers)}
      />
    </StepForm>
  );
}
