import { Group, PasswordInput, Text } from '@mantine/core';
import type { FormErrors, GetInputPropsReturnType } from '@mantine/form';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Translate, useT } from '../../lib/texts.ts';

const RULES = { length: /.{8}/, capital: /\p{Lu}/u, small: /\p{Ll}/u, digit: /\p{N}/u, sign: /[^\p{L}\p{N}]/u };

export const checkRepetition = (t: Translate, values: { password: string; repetition: string }): FormErrors => ({
  repetition: values.password !== values.repetition && t('fault.passwords_differ'),
});

interface Props {
  form: { getInputProps(field: 'password' | 'repetition'): GetInputPropsReturnType };
  /** Tells a password manager whose password it is. */
  email: string;
}

/** A new password, twice, with the rules ticked off as they are met. */
export function NewPasswordFields({ form, email }: Props): ReactNode {
  const t = useT('auth');
  const password = form.getInputProps('password');
  const rules = Object.entries(RULES).map(([rule, pattern]) => {
    const met = pattern.test(password.value);
    const RuleIcon = met ? IconCircleCheckFilled : IconCircleDashed;
    return (
      <Group key={rule} gap={4} c={met ? 'green' : 'dimmed'}>
        <RuleIcon size={15} aria-hidden />
        <Text fz={13}>{t(`rule.${rule}`)}</Text>
      </Group>
    );
  });
  return (
    <>
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordInput
        label={t('newPassword')}
        required
        autoComplete="new-password"
        descriptionProps={{ component: 'div' }}
        description={
          <Group gap="2px 12px" mt={8}>
            {rules}
          </Group>
        }
        {...password}
      />
      <PasswordInput
        label={t('repeatPassword')}
        required
        autoComplete="new-password"
        {...form.getInputProps('repetition')}
      />
    </>
  );
}
