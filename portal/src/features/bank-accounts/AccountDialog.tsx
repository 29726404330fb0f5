import { Anchor, Checkbox, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { useAction } from '../../lib/use-action.ts';
import { BankFields, bankBody, NO_BANK_DETAILS } from './BankFields.tsx';
import type { Account } from './parts.tsx';

/** Replacing the `current` account takes two turns: the first asks for a TAN. */
export function AccountDialog({ current, onClose }: { current?: Account; onClose(): void }): ReactNode {
  const t = useT('bank-accounts');
  const query = { brand: useBrand().slug };
  const { run } = useAction(t);
  const [sent, setSent] = useState<{ iban: string; channel: string }>();
  const needsTanFor = (iban: string): boolean => current !== undefined && sent?.iban !== iban;
  const requestTan = async (iban: string): Promise<void> =>
    setSent({ iban, ...(await api.post('/v1/bank-accounts/tan', { query, body: { iban } })) });

  const form = useApiForm({
    t,
    initialValues: {
      ...NO_BANK_DETAILS,
      owner: current?.owner ?? '',
      applyToBranches: current?.applyToBranches ?? false,
      tan: '',
    },
    async submit({ applyToBranches, tan, ...details }) {
      if (needsTanFor(details.iban)) return requestTan(details.iban);
      await api.post('/v1/bank-accounts', { query, body: { ...bankBody(details), applyToBranches, tan } });
      toast.success(t('saved'));
      onClose();
    },
  });
  const { iban } = form.values;
  return (
    <FormDialog
      form={form}
      title={t(current ? 'change' : 'addAccount')}
      submitLabel={needsTanFor(iban) ? t('requestTan') : undefined}
      onClose={onClose}
    >
      {current && <Text>{t('change.text')}</Text>}
      <BankFields form={form} />
      <Checkbox
        label={t('applyToBranches')}
        description={t('applyToBranches.hint')}
        {...form.getInputProps('applyToBranches', { type: 'checkbox' })}
      />
      {sent && !needsTanFor(iban) && (
        <div>
          <TextInput
            label="TAN"
            description={t(`tan.${sent.channel}`)}
            required
            autoFocus
            inputMode="numeric"
            autoComplete="one-time-code"
            {...form.getInputProps('tan')}
          />
          <Anchor
            component="button"
            type="button"
            fz="sm"
            mt={4}
            onClick={() => run(() => requestTan(iban), { success: t(`tan.${sent.channel}`) })}
          >
            {t('tan.again')}
          </Anchor>
        </div>
      )}
    </FormDialog>
  );
}
