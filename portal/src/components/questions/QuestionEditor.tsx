import { ActionIcon, Button, Checkbox, Group, Paper, Select, Stack, TagsInput, TextInput } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { IconArrowDown, IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { FieldRow } from '../form/Form.tsx';
import { isChoice, KINDS, newQuestion, type Question } from './questions.ts';

interface Props {
  value: Question[];
  onChange(questions: Question[]): void;
  /** The form's errors, of which those under `questions.<index>` are shown. */
  errors: FormErrors;
}

/** Edits a form's field `questions`. */
export function QuestionEditor({ value: questions, onChange, errors }: Props): ReactNode {
  const t = useT('questions');

  function move(from: number, to: number): void {
    const others = questions.filter((_, index) => index !== from);
    onChange([...others.slice(0, to), ...questions.slice(from, from + 1), ...others.slice(to)]);
  }

  return (
    <Stack>
      {questions.map((question, index) => {
        const change = (fields: Partial<Question>): void =>
          onChange(questions.map((other) => (other === question ? { ...question, ...fields } : other)));
        const path = `questions.${index}`;
        const title = t('question', { number: index + 1 });
        const tools = [
          { label: t('moveUp'), icon: IconArrowUp, disabled: index === 0, act: () => move(index, index - 1) },
          {
            label: t('moveDown'),
            icon: IconArrowDown,
            disabled: index === questions.length - 1,
            act: () => move(index, index + 1),
          },
          { label: t('remove'), icon: IconTrash, act: () => onChange(questions.filter((other) => other !== question)) },
        ];
        return (
          <Paper key={question.key} withBorder p="md" role="group" aria-label={title}>
            <Stack gap="sm">
              <FieldRow>
                <TextInput
                  label={title}
                  required
                  data-path={`${path}.label`}
                  error={errors[`${path}.label`]}
                  value={question.label}
                  onChange={(event) => change({ label: event.currentTarget.value })}
                />
                <Select
                  label={t('kind')}
                  allowDeselect={false}
                  data={optionsOf(t, 'kind', KINDS)}
                  value={question.kind}
                  onChange={(chosen) => {
                    const kind = chosen as Question['kind'];
                    change({ kind, options: isChoice({ kind }) ? question.options : undefined });
                  }}
                />
              </FieldRow>
              {isChoice(question) && (
                <TagsInput
                  label={t('options')}
                  description={t('options.help')}
                  splitChars={[]}
                  data-path={`${path}.options`}
                  error={errors[`${path}.options`] && t('options.fault')}
                  value={question.options ?? []}
                  onChange={(options) => change({ options })}
                />
              )}
              <Group gap={4}>
                <Checkbox
                  flex={1}
                  label={t('required')}
                  checked={question.required}
                  onChange={(event) => change({ required: event.currentTarget.checked })}
                />
                {tools.map(({ label, icon: Icon, disabled, act }) => (
                  <ActionIcon
                    key={label}
                    variant="default"
                    size="lg"
                    aria-label={label}
                    disabled={disabled}
                    onClick={act}
                  >
                    <Icon size={16} aria-hidden />
                  </ActionIcon>
                ))}
              </Group>
            </Stack>
          </Paper>
        );
      })}
      <Group>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => onChange([...questions, newQuestion()])}
        >
          {t('addQuestion')}
        </Button>
      </Group>
    </Stack>
  );
}
