import { problemText } from '../api/problem.ts';
import { commonText, type Translate } from './texts.ts';

async function show(message: string, color: string, role: 'status' | 'alert'): Promise<void> {
  // Loaded on demand, which keeps it off the sign-in page.
  const { notify } = await import('./notifications.tsx');
  notify(message, color, role);
}

export const toast = {
  success: (message: string): void => void show(message, 'green', 'status'),
  warning: (message: string): void => void show(message, 'yellow', 'alert'),
  /** Says why a request failed. With a feature's `t`, its own error codes are translated too. */
  failure: (error: unknown, t: Translate = commonText): void => void show(problemText(t, error), 'red', 'alert'),
};
