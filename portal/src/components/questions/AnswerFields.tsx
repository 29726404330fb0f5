import { Checkbox, NumberInput, Radio, Stack, Textarea } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import { DateField } from '../fields/DateField.tsx';
import type { Answer, Answers, Question } from './questions.ts';
import './questions.css';

interface FieldProps {
  question: Question;
  value: Answer | undefined;
  onChange(answer: Answer): void;
  error: ReactNode;
}

function AnswerField({ question, value, onChange, error }: FieldProps): ReactNode {
  const t = useT();
  const { key, label, kind, required, options = [] } = question;
  const field = { label, error, required, 'data-path': `answers.${key}` };
  const text = `${value ?? ''}`;
  switch (kind) {
    case 'TEXT':
      return (
        <Textarea
          {...field}
          autosize
          minRows={2}
          maxLength={2000}
          value={text}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      );
    case 'NUMBER':
      return (
        <NumberInput
          {...field}
          hideControls
          value={typeof value === 'number' ? value : ''}
          onValueChange={({ floatValue }) => onChange(floatValue ?? null)}
        />
      );
    case 'DATE':
      return <DateField {...field} value={text} onChange={onChange} />;
    case 'YES_NO':
      return (
        <Radio.Group {...field} value={text} onChange={(chosen) => onChange(chosen === 'true')}>
          <div className="answer-options" data-pair>
            <Radio value="true" label={t('yes')} />
            <Radio value="false" label={t('no')} />
          </div>
        </Radio.Group>
      );
    case 'SINGLE_CHOICE':
      return (
        <Radio.Group {...field} value={text} onChange={onChange}>
          <div className="answer-options">
            {options.map((option) => (
              <Radio key={option} value={option} label={option} />
            ))}
          </div>
        </Radio.Group>
      );
    case 'MULTIPLE_CHOICE':
      return (
        <Checkbox.Group {...field} value={Array.isArray(value) ? value : []} onChange={onChange}>
          <div className="answer-options">
            {options.map((option) => (
              <Checkbox key={option} value={option} label={option} />
            ))}
          </div>
        </Checkbox.Group>
      );
  }
}

interface Props {
  questions: Question[];
  value: Answers;
  onChange(answers: Answers): void;
  /** The form's errors, of which those under `answers.<key>` are shown. */
  errors?: FormErrors;
}

/** Edits a form's field `answers`. */
export const AnswerFields = ({ questions, value, onChange, errors = {} }: Props): ReactNode => (
  <Stack gap="lg">
    {questions.map((question) => (
      <AnswerField
        key={question.key}
        question={question}
        value={value[question.key]}
        error={errors[`answers.${question.key}`]}
        onChange={(answer) => onChange({ ...value, [question.key]: answer })}
      />
    ))}
  </Stack>
);
