import { type Answer, type Answers, isChoice, type Question } from './questions.ts';

function stillOffered(question: Question, answer: Answer): Answer {
  if (!isChoice(question)) return answer;
  const chosen = (question.options ?? []).filter((option) => [answer].flat().includes(option));
  return question.kind === 'MULTIPLE_CHOICE' ? chosen : (chosen[0] ?? null);
}

/** Staff may have removed a question or an option since it was answered, and no input could take that answer back. */
export const currentAnswers = (questions: Question[], given: Answers): Answers =>
  Object.fromEntries(questions.map((question) => [question.key, stillOffered(question, given[question.key] ?? null)]));
