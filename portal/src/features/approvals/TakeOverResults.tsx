import './approvals.css';
import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export type Result = Schemas['TakeOverResult'];

const TONES: Record<Result['result'], Tone> = {
  INVITED: 'success',
  ALREADY_INVITED: 'info',
  HAS_USERS: 'neutral',
  NO_EMAIL: 'warning',
  ADDRESS_IN_USE: 'warning',
  SHARED_ADDRESS: 'warning',
  SHARED_COMPANY: 'neutral',
  NOT_APPROVED: 'neutral',
  NOT_FOUND: 'neutral',
};

/** The dealers grouped by their result. Each group opens to show who is in it. */
export function TakeOverResults({ results, preview }: { results: Result[]; preview?: boolean }): ReactNode {
  const t = useT('approvals');
  const format = useFormat();
  return (
    <Stack gap="xs">
      {Object.entries(TONES).map(([code, tone]) => {
        const dealers = results.filter(({ result }) => result === code);
        if (dealers.length === 0) return null;
        return (
          <details key={code} className="take-over-group">
            <summary>
              {t(preview && code === 'INVITED' ? 'result.planned' : `result.${code}`)}
              <StatusBadge tone={tone}>{format.number(dealers.length)}</StatusBadge>
            </summary>
            {code !== 'INVITED' && <Text c="dimmed">{t(`hint.${code}`)}</Text>}
            <ul>
              {dealers.map(({ orgunitID, displayname, email }) => (
                <li key={orgunitID}>
                  {displayname ?? orgunitID}{' '}
                  <Text span c="dimmed">
                    {email}
                  </Text>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </Stack>
  );
}
