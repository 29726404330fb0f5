import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import { BankFields, bankBody, NO_BANK_DETAILS } from '../../bank-accounts/BankFields.tsx';
import { Lines } from '../../projects/parts/Lines.tsx';
import { changeSale } from '../sale.ts';
import { StepForm, type StepProps } from './StepForm.tsx';

/** A stored IBAN is only ever shown masked, so it is kept or typed anew. */
export function BankStep({ sale, onNext, onBack }: StepProps): ReactNode {
  const t = useT('sales');
  const [kept, setKept] = useState(sale.bankAccount);
  const form = useApiForm({
    t,
    initialValues: { bankAccount: { ...NO_BANK_DETAILS, owner: sale.consumerName ?? '' } },
    submit: async ({ bankAccount }) => kept ?? changeSale(sale.id, { bankAccount: bankBody(bankAccount) }),
    onSuccess: onNext,
  });
  return (
    <StepForm form={form} onBack={onBack}>
      {kept ? (
        <Group justify="space-between">
          <Lines lines={[kept.owner, kept.maskedIban]} />
          <Button variant="default" onClick={() => setKept(null)}>
            {t('otherAccount')}
          </Button>
        </Group>
      ) : (
        <BankFields form={form} prefix="bankAccount." />
      )}
    </StepForm>
  );
}
