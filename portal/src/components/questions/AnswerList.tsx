import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Answers, isAnswered, type Question } from './questions.ts';

/** The questions with their answers, to read. */
export function AnswerList({ questions, answers }: { questions: Question[]; answers: Answers }): ReactNode {
  const t = useT('questions');
  const format = useFormat();

  function inWords({ key, kind }: Question): string {
    const answer = answers[key];
    if (!isAnswered(answer)) return t('noAnswer');
    if (typeof answer === 'boolean') return t(answer ? 'yes' : 'no');
    if (typeof answer === 'number') return format.number(answer);
    return kind === 'DATE' ? format.date(`${answer}`) : [answer].flat().join(', ');
  }

  return (
    <Stack component="dl" m={0}>
      {questions.map((question) => (
        <div key={question.key}>
          <Text component="dt" c="dimmed">
            {question.label}
          </Text>
          <Text component="dd" fw={500} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {inWords(question)}
          </Text>
        </div>
      ))}
    </Stack>
  );
}
