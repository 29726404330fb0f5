import { type FormErrors, type UseFormReturnType, useForm } from '@mantine/form';
import { type SyntheticEvent, useState } from 'react';
import { ApiError, problemText } from '../../api/problem.ts';
import { refreshQueries } from '../../api/queries.ts';
import type { Translate } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { useUnsavedGuard } from '../../lib/unsaved.ts';
import { emptyRequiredFields, faultText, fieldOfPointer } from './faults.ts';

export interface ApiFormOptions<Values, Result> {
  /** The feature's texts, in which `error.<code>` and `fault.<code>` are looked up first. */
  t: Translate;
  /** Shaped like the request's body, so that each of the API's faults finds its field. */
  initialValues: Values;
  /** `before` is what the form showed at first. The record may have been reloaded since, so compare with this. */
  submit(values: Values, before: Values): Promise<Result>;
  /** The toast after a success. */
  success?: string | ((result: Result) => string);
  onSuccess?(result: Result): unknown;
  /** Messages by field, for what the API cannot know. Inputs marked `required` are checked anyway. */
  validate?(values: Values): FormErrors;
  /** Where the form's shape differs from the body's: gives the form's field for the body's. */
  fieldOf?(bodyField: string): string;
  /** Hears which fields are at fault, so that a form in steps can go to the first. */
  onFaults?(fields: string[]): void;
  /** False lets the user leave without "Discard changes?". */
  guard?: boolean;
}

export interface Failure {
  message: string;
  /** Messages by field. */
  faults: FormErrors;
}

/** What `Form` and `FormDialog` need of a form, whatever its values. */
export interface FormControls {
  failure: Failure | undefined;
  submitting: boolean;
  isDirty(): boolean;
  discard(): void;
  send(event: SyntheticEvent<HTMLFormElement>): Promise<void>;
}

export type ApiForm<Values> = UseFormReturnType<Values> & FormControls & { clearFailure(): void };

/** A Mantine form that sends itself to the API and shows the faults of the answer in place. */
export function useApiForm<Values extends object, Result>(options: ApiFormOptions<Values, Result>): ApiForm<Values> {
  const { t, initialValues, submit, success, onSuccess, validate, fieldOf, onFaults, guard = true } = options;
  const form = useForm({
    initialValues: initialValues as Values & Record<string, unknown>,
  }) as UseFormReturnType<Values>;
  const [failure, setFailure] = useState<Failure>();
  useUnsavedGuard(() => guard && form.isDirty());

  function fail(message: string, faults: FormErrors): void {
    form.setErrors(faults);
    setFailure({ message, faults });
    if (Object.keys(faults).length > 0) onFaults?.(Object.keys(faults));
  }

  function clearFailure(): void {
    form.clearErrors();
    setFailure(undefined);
  }

  function faultsOf(error: unknown, values: Values): FormErrors {
    const faults: FormErrors = {};
    for (const fault of error instanceof ApiError ? error.faults : []) {
      // One input edits a whole list of plain values, so `roles.2` is shown at `roles`.
      const bodyField = fieldOfPointer(fault.pointer).replace(/\.\d+$/, '');
      const field = fieldOf?.(bodyField) ?? bodyField;
      faults[field] ??= faultText(t, fault, field, values);
    }
    return faults;
  }

  async function send(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // React would pass a dialog's event on to the form that opened it.
    event.stopPropagation();
    if (form.submitting) return;
    const values = form.getValues();
    const missing = emptyRequiredFields(event.currentTarget, values).map((field) => [field, t('fault.required')]);
    const own = [...Object.entries(validate?.(values) ?? {}).filter(([, message]) => message), ...missing];
    if (own.length > 0) return fail(t('error.invalid_input'), Object.fromEntries(own));

    clearFailure();
    form.setSubmitting(true);
    try {
      const result = await submit(values, form.getInitialValues());
      form.resetDirty(values);
      if (success) toast.success(typeof success === 'string' ? success : success(result));
      await onSuccess?.(result);
      await refreshQueries();
    } catch (error) {
      fail(problemText(t, error), faultsOf(error, values));
    } finally {
      form.setSubmitting(false);
    }
  }

  function discard(): void {
    form.reset();
    setFailure(undefined);
  }

  return { ...form, failure, send, discard, clearFailure };
}

/** For a body in which an empty input means "no value". */
export const orNull = <Value>(value: Value | ''): Value | null =>
  typeof value === 'string' && value.trim() === '' ? null : (value as Value);
