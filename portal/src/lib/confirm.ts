import type { ReactNode } from 'react';
import { createStore } from './store.ts';

export interface Question {
  title: string;
  text?: ReactNode;
  /** Names the deed, such as "Delete store". */
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
}

export const openQuestion = createStore<(Question & { answer(yes: boolean): void }) | null>(null);

/** Asks in a dialog, and tells whether the user agreed. */
export function confirm(question: Question): Promise<boolean> {
  openQuestion.get()?.answer(false);
  return new Promise((resolve) => {
    openQuestion.set({
      ...question,
      answer(yes) {
        openQuestion.set(null);
        resolve(yes);
      },
    });
  });
}
