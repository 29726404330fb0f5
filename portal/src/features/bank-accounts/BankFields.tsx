import { Anchor, Button, Checkbox, Loader, Stack, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useDebouncedValue } from '@mantine/hooks';
import { IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { orNull } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';

const SHORTEST_IBAN = 15;

export const NO_BANK_DETAILS = { owner: '', iban: '', bic: '', bankName: '', withoutBic: false };
export type BankValues = typeof NO_BANK_DETAILS;

/** The form's values as the API takes them. */
export const bankBody = ({ owner, iban, bic, bankName, withoutBic }: BankValues) => ({
  owner,
  iban,
  bic: orNull(bic),
  bankName: orNull(bankName),
  withoutBic,
});

export const spacedIban = (iban: string): string => iban.replace(/.{4}(?!$)/g, '$& ');

function useLookup(typed: string) {
  const [iban] = useDebouncedValue(typed.replace(/\s/g, ''), 250);
  return useQuery({
    queryKey: ['bank-lookup', iban],
    queryFn: ({ signal }) => api.post('/v1/banks/lookup', { body: { iban }, signal }),
    enabled: iban.length >= SHORTEST_IBAN,
  });
}

function Help(): ReactNode {
  const t = useT('bank-fields');
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Anchor component="button" type="button" fz="sm" onClick={() => setOpen(true)}>
        {t('help.title')}
      </Anchor>
      {open && (
        <Dialog title={t('help.title')} size="sm" onClose={() => setOpen(false)}>
          <Stack gap="sm">
            <Text>{t('help.iban')}</Text>
            <Text ff="monospace">DE89 3704 0044 0532 0130 00</Text>
            <Text>{t('help.bic')}</Text>
          </Stack>
          <DialogActions>
            <Button onClick={() => setOpen(false)}>{t('close')}</Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}

interface Props<Values> {
  form: Pick<UseFormReturnType<Values>, 'getInputProps'>;
  /** Where the `BankValues` stand in the form, such as `bankAccount.` */
  prefix?: string;
}

/** The owner and the IBAN, whose bank is looked up while typing. The BIC is asked for only if that finds none. */
export function BankFields<Values>({ form, prefix = '' }: Props<Values>): ReactNode {
  const t = useT('bank-fields');
  const [isTyping, setTyping] = useState(false);
  const input = (name: keyof BankValues, type: 'input' | 'checkbox' = 'input') =>
    form.getInputProps(`${prefix}${name}`, { type });
  const [iban, bic] = [input('iban'), input('bic')];
  const { data, isFetching } = useLookup(iban.value);
  const isValid = data?.valid === true;
  const asksForBic = (isValid && !data.bank?.bic) || Boolean(bic.value || bic.error);
  const tick = isValid && <IconCircleCheck size={18} color="var(--mantine-color-green-8)" aria-hidden />;

  return (
    <>
      <TextInput label={t('owner')} required autoComplete="off" data-autofocus {...input('owner')} />
      <Stack gap={4}>
        <TextInput
          label="IBAN"
          required
          maxLength={100}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          rightSection={isFetching ? <Loader size={16} aria-hidden /> : tick}
          {...iban}
          error={iban.error ?? (data && !isValid && !isTyping && t('fault.invalid_iban'))}
          onFocus={() => setTyping(true)}
          onBlur={() => setTyping(false)}
        />
        <Text role="status" c="dimmed" fz="sm">
          {isValid && (data.bank?.bic ? `${data.bank.name} · ${data.bank.bic}` : t('bankUnknown'))}
        </Text>
        <Help />
      </Stack>
      {asksForBic && (
        <>
          <FieldRow>
            <TextInput label="BIC" autoComplete="off" autoCapitalize="characters" spellCheck={false} {...bic} />
            <TextInput label={t('bankName')} {...input('bankName')} />
          </FieldRow>
          <Checkbox label={t('withoutBic')} {...input('withoutBic', 'checkbox')} />
        </>
      )}
    </>
  );
}
