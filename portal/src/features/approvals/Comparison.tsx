import './approvals.css';
import { VisuallyHidden } from '@mantine/core';
import { IconEqual } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { NO_VALUE } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Orgunit, useValues } from './orgunits.ts';

type Match = Schemas['ApprovalMatch'];

/** The server sees through spelling: `030 1234` is `+49 30 1234`. */
const SAME_BY: Record<string, Match['reasons'][number]> = { phone: 'PHONE', address: 'ADDRESS' };

export function Comparison({ newcomer, match }: { newcomer: Orgunit; match: Match }): ReactNode {
  const t = useT('approvals');
  const valuesOf = useValues();
  const known = valuesOf(match);
  const rows = Object.entries(valuesOf(newcomer))
    .map(([label, own]) => ({ label, own, other: known[label] }))
    .filter(({ own, other }) => own || other);
  return (
    <table className="comparison">
      <thead>
        <tr>
          <td />
          <th scope="col">{t('match.new')}</th>
          <th scope="col">{t('match.existing')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, own, other }) => {
          const isProven = match.reasons.some((reason) => reason === SAME_BY[label]);
          const isSame = own && other && (isProven || own.toLowerCase() === other.toLowerCase());
          return (
            <tr key={label} data-same={isSame || undefined}>
              <th scope="row">
                {t(label)}
                {isSame && (
                  <>
                    <IconEqual size={14} aria-hidden />
                    <VisuallyHidden>({t('match.same')})</VisuallyHidden>
                  </>
                )}
              </th>
              <td>{own || NO_VALUE}</td>
              <td>{other || NO_VALUE}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
