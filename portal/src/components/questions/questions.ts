export const KINDS = ['YES_NO', 'TEXT', 'NUMBER', 'SINGLE_CHOICE', 'MULTIPLE_CHOICE', 'DATE'] as const;

export interface Question {
  key: string;
  label: string;
  kind: (typeof KINDS)[number];
  required: boolean;
  options?: string[];
}

export type Answer = string | number | boolean | string[] | null;
export type Answers = Record<string, Answer>;

export const isChoice = ({ kind }: Pick<Question, 'kind'>): boolean => kind.endsWith('_CHOICE');

export const isAnswered = (answer: Answer | undefined): boolean => `${answer ?? ''}`.trim() !== '';

/** Its key is random, so that it never inherits the answers to a question that was removed. */
export const newQuestion = (): Question => ({
  key: `q${Math.random().toString(36).slice(2, 10)}`,
  label: '',
  kind: 'YES_NO',
  required: true,
});
