import './imports.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError, problemText } from '../../api/problem.ts';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export type Run = Schemas['StoreImport'];
export type Settings = Pick<Run, 'mapping' | 'country' | 'sync'>;

export const settingsOf = ({ mapping, country, sync }: Settings): Settings => ({ mapping, country, sync });

export const STATUS_TONES: Record<Run['status'], Tone> = {
  QUEUED: 'neutral',
  RUNNING: 'info',
  DONE: 'success',
  FAILED: 'danger',
};

export function RunStatus({ status }: Pick<Run, 'status'>): ReactNode {
  const t = useT('imports');
  return <StatusBadge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}

/** Why a list was not read, in the words that the mailed report uses too. The particulars are in English. */
export function Failure({ error }: { error: unknown }): ReactNode {
  const t = useT('imports');
  const { t: importText } = useTranslation('store-import');
  if (!(error instanceof ApiError)) return problemText(t, error);
  const code = error.code === 'body_too_large' ? 'file_too_large' : error.code;
  const reason = importText(`failure.${code}`, { defaultValue: '' });
  if (!reason) return problemText(t, error);
  return (
    <>
      {reason}
      {code === error.code && (
        <span className="import-failure-detail" lang="en">
          {error.message}
        </span>
      )}
    </>
  );
}
