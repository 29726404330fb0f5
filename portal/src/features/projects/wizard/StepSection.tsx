import { Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useT } from '../../../lib/texts.ts';
import { STEPS, type Step } from './steps.ts';

export function StepMark({ step, done }: { step: Step; done: boolean }): ReactNode {
  const t = useT('projects');
  return (
    <ThemeIcon
      component="span"
      size={26}
      radius="xl"
      fz="xs"
      fw={650}
      color="green"
      variant={done ? 'filled' : 'default'}
    >
      {done ? <IconCheck size={15} role="img" aria-label={t('stepDone')} /> : STEPS.indexOf(step) + 1}
    </ThemeIcon>
  );
}

interface Props {
  step: Step;
  done: boolean;
  note?: ReactNode;
  children: ReactNode;
}

export function StepSection({ step, done, note, children }: Props): ReactNode {
  const t = useT('projects');
  return (
    <Stack component="section" id={`step-${step}`} tabIndex={-1} className="surface section wizard-step">
      <Group gap="4px 10px">
        <StepMark step={step} done={done} />
        <Title order={2} mr="auto">
          {t(`step.${step}`)}
        </Title>
        {note && <Text c="dimmed">{note}</Text>}
      </Group>
      {children}
    </Stack>
  );
}
