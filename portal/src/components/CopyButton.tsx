import { Button, type ButtonProps } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useT } from '../lib/texts.ts';

export function CopyButton({ value, label, ...button }: { value: string; label?: string } & ButtonProps): ReactNode {
  const t = useT();
  const { copy, copied, error } = useClipboard({ timeout: 3000 });
  const StateIcon = copied ? IconCheck : IconCopy;
  const outcome = (error && t('copyFailed')) || (copied && t('copied'));
  return (
    <Button variant="default" leftSection={<StateIcon size={16} aria-hidden />} onClick={() => copy(value)} {...button}>
      <span aria-live="polite">{outcome || (label ?? t('copy'))}</span>
    </Button>
  );
}
