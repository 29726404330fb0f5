import { Button, Group, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useT } from '../../lib/texts.ts';

interface Props {
  initial?: string;
  checking?: boolean;
  error?: string | null;
  onCheck(code: string): void;
}

export function CodeForm({ initial = '', checking, error, onCheck }: Props): ReactNode {
  const t = useT('vouchers');
  const [code, setCode] = useState(initial);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onCheck(code.trim());
      }}
    >
      <TextInput
        label={t('voucherCode')}
        placeholder="XXXX-XXXX-XXXX"
        size="md"
        maxLength={40}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        styles={{
          input: { fontFamily: 'var(--mantine-font-family-monospace)', textTransform: 'uppercase' },
          wrapper: { flex: 1 },
        }}
        value={code}
        error={error}
        errorProps={{ role: 'alert' }}
        onChange={(event) => setCode(event.currentTarget.value)}
        inputContainer={(input) => (
          <Group gap="xs" wrap="nowrap" align="start" maw={440}>
            {input}
            <Button type="submit" size="md" variant="default" loading={checking}>
              {t('check')}
            </Button>
          </Group>
        )}
      />
    </form>
  );
}
