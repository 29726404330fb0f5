import { type ApiForm, useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import type { Sale, Step } from '../sale.ts';

/** The form of a step that saves as it goes: going on only checks that nothing of it is missing. */
export function useCheckedStep({ missing }: Sale, step: Step, onNext: () => void): ApiForm<object> {
  const t = useT('sales');
  const faults = missing.filter((own) => own.step === step).map(({ part }) => [part, t(`missing.${part}`)]);
  return useApiForm({ t, initialValues: {}, validate: () => Object.fromEntries(faults), submit: async () => onNext() });
}
