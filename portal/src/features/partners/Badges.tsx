import type { ReactNode } from 'react';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import { CERTIFICATION_TONES, type Partner, type Relation } from './partner.ts';

export function CertificationBadge({ relation }: { relation: Relation }): ReactNode {
  const t = useT('partners');
  const status = relation.certificationStatus;
  if (relation.recertificationRequestedAt) return <StatusBadge tone="info">{t('requested')}</StatusBadge>;
  return <StatusBadge tone={CERTIFICATION_TONES[status]}>{t(`certification.${status}`)}</StatusBadge>;
}

/** Nothing for the usual partner, which is approved and active. */
export function StandingBadge({ approval, relation }: Pick<Partner, 'approval'> & { relation?: Relation }): ReactNode {
  const t = useT('partners');
  if (approval !== 'APPROVED') {
    return <StatusBadge tone={approval === 'PENDING' ? 'warning' : 'danger'}>{t(`approval.${approval}`)}</StatusBadge>;
  }
  return relation?.active === false && <StatusBadge tone="neutral">{t('inactive')}</StatusBadge>;
}
