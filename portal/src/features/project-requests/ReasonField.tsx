import { Textarea, type TextareaProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';

export function ReasonField(props: TextareaProps): ReactNode {
  const t = useT('project-requests');
  return (
    <Textarea
      label={t('reason')}
      description={t('reason.help')}
      required
      autosize
      minRows={3}
      maxLength={1000}
      {...props}
    />
  );
}
