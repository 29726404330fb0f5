import { useState } from 'react';
import { refreshQueries } from '../api/queries.ts';
import { confirm, type Question } from './confirm.ts';
import type { Translate } from './texts.ts';
import { toast } from './toast.ts';

export interface ActionOptions<Result> {
  /** Asked first. */
  confirm?: Question;
  /** The toast after a success. */
  success?: string | ((result: Result) => string);
  /** Runs before the page's data is loaded again, so it can leave the page of a deleted record. */
  onSuccess?(result: Result): unknown;
}

export interface Action {
  /** Tells whether it was done. It never throws: a failure is shown as a toast. */
  run<Result>(change: () => Promise<Result>, options?: ActionOptions<Result>): Promise<boolean>;
  running: boolean;
}

/** For changes that need no form: delete, hide, send again. */
export function useAction(t: Translate): Action {
  const [running, setRunning] = useState(false);
  return {
    running,
    async run(change, { confirm: question, success, onSuccess } = {}) {
      if (question && !(await confirm(question))) return false;
      setRunning(true);
      try {
        const result = await change();
        if (success) toast.success(typeof success === 'string' ? success : success(result));
        await onSuccess?.(result);
        await refreshQueries();
        return true;
      } catch (error) {
        toast.failure(error, t);
        return false;
      } finally {
        setRunning(false);
      }
    },
  };
}
