import './contests.css';
import { Checkbox, type CheckboxProps, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useSession } from '../../app/session.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export type Contest = Schemas['ContestDetails'];

export const KINDS = ['AWARD', 'SWEEPSTAKE'] as const;

const TONES: Record<Contest['status'], Tone> = {
  DRAFT: 'neutral',
  UPCOMING: 'info',
  OPEN: 'success',
  CLOSED: 'warning',
  FINISHED: 'neutral',
};
export const STATUSES = Object.keys(TONES);

export function ContestStatus({ status }: Pick<Contest, 'status'>): ReactNode {
  const t = useT('contests');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}

export function useMayTakePart({ status }: Contest): boolean {
  const { partner, permissions } = useSession();
  return status === 'OPEN' && Boolean(partner) && permissions.includes('projects.write');
}

/** A text as someone typed it, with its line breaks. */
export const Written = ({ children }: { children: string }): ReactNode => (
  <Text className="contest-written">{children}</Text>
);

export function AcceptTerms({ terms, ...checkbox }: { terms: string } & CheckboxProps): ReactNode {
  const t = useT('contests');
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="contest-terms" aria-label={t('terms')} tabIndex={0}>
        <Written>{terms}</Written>
      </section>
      <Checkbox label={t('terms.accept')} required {...checkbox} />
    </>
  );
}
