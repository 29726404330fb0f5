import type { ReactNode } from 'react';
import { Steps as StepList } from '../../components/page/Steps.tsx';
import { useT } from '../../lib/texts.ts';

const STEPS = ['file', 'columns', 'preview', 'import'] as const;

export function Steps({ current }: { current: (typeof STEPS)[number] }): ReactNode {
  const t = useT('imports');
  return <StepList labels={STEPS.map((step) => t(`steps.${step}`))} current={STEPS.indexOf(current)} />;
}
