import { z } from 'zod';
import { calendarDate, line, paragraph } from '../../http/fields.ts';
import { type Fault, invalidInput } from '../../platform/problem.ts';

const KINDS = ['TEXT', 'NUMBER', 'YES_NO', 'SINGLE_CHOICE', 'MULTIPLE_CHOICE', 'DATE'] as const;
const MOST_QUESTIONS = 100;
const MOST_OPTIONS = 50;
const LONGEST_ANSWER = 2000;

const questionKey = z.string().regex(/^[a-z][a-zA-Z0-9]{0,39}$/, 'Must be letters and digits, such as shelfWidth');

export const question = z
  .object({
    key: questionKey.describe('Names the answer. It stays the same when the question is reworded or moved.'),
    label: line(300).min(1),
    kind: z.enum(KINDS),
    required: z.boolean(),
    options: z.array(line(200).min(1)).max(MOST_OPTIONS).optional().describe('Two or more, for the kinds of choice'),
  })
  .meta({ id: 'Question' });
export type Question = z.infer<typeof question>;

/** For a request's body. An answer lists them as `z.array(question)`. */
export const questionList = z
  .array(z.strictObject(question.shape))
  .max(MOST_QUESTIONS)
  .superRefine((questions, context) => {
    const refuse = (path: (string | number)[], code: string, message: string): void =>
      context.addIssue({ code: 'custom', path, message, params: { code } });
    for (const [index, { key, kind, options = [] }] of questions.entries()) {
      if (questions.findIndex((other) => other.key === key) < index) {
        refuse([index, 'key'], 'duplicate_key', 'Another question has this key');
      }
      if (kind.endsWith('_CHOICE') && (options.length < 2 || new Set(options).size < options.length)) {
        refuse([index, 'options'], 'too_few_options', 'Must be two or more options, all different');
      }
    }
  });

export const answers = z
  .record(
    questionKey,
    z.union([paragraph(LONGEST_ANSWER), z.number(), z.boolean(), z.array(line(200)).max(MOST_OPTIONS), z.null()]),
  )
  .describe("By the question's key. A choice is the option's text, and null is no answer.");
export type Answers = z.infer<typeof answers>;

const isGiven = (answer: unknown): boolean =>
  answer !== null && answer !== '' && !(Array.isArray(answer) && answer.length === 0);

function schemaOf({ kind, options = [] }: Question): z.ZodType {
  return {
    TEXT: z.string(),
    NUMBER: z.number(),
    YES_NO: z.boolean(),
    SINGLE_CHOICE: z.enum(options),
    MULTIPLE_CHOICE: z.array(z.enum(options)).refine((chosen) => new Set(chosen).size === chosen.length),
    DATE: calendarDate,
  }[kind];
}

/** Returns the answers without the empty ones, or throws. Questions may stay open, as they do in a draft. */
export function checkAnswers(questions: Question[], given: Answers): Answers {
  const entries = Object.entries(given).filter(([, answer]) => isGiven(answer));
  const faults = entries.flatMap(([key, answer]): Fault[] => {
    const asked = questions.find((candidate) => candidate.key === key);
    if (!asked) return [{ pointer: `/answers/${key}`, code: 'unknown_field', detail: 'There is no such question' }];
    const [issue] = schemaOf(asked).safeParse(answer).error?.issues ?? [];
    return issue ? [{ pointer: `/answers/${key}`, code: 'invalid_value', detail: issue.message }] : [];
  });
  if (faults.length > 0) throw invalidInput(faults);
  return Object.fromEntries(entries);
}

/** A fault for each required question that has no answer. */
export const missingAnswers = (questions: Question[], given: Answers): Fault[] =>
  questions
    .filter(({ key, required }) => required && !(Object.hasOwn(given, key) && isGiven(given[key])))
    .map(({ key }) => ({ pointer: `/answers/${key}`, code: 'required', detail: 'This question needs an answer' }));
