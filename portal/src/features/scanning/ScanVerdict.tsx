import './scanning.css';
import { IconAlertTriangle, IconCheck, IconCloudUpload, IconCopy, IconQuestionMark, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { connected } from '../../api/connection.ts';
import type { Icon } from '../../app/feature.ts';
import { useStore } from '../../lib/store.ts';
import { useT } from '../../lib/texts.ts';
import type { Scan, Verdict } from './scan.ts';

const LOOKS: Record<Verdict, [color: string, Icon]> = {
  waiting: ['gray', IconCloudUpload],
  added: ['green', IconCheck],
  unverified: ['green', IconCheck],
  repeated: ['blue', IconCopy],
  unknown: ['yellow', IconQuestionMark],
  taken: ['red', IconAlertTriangle],
  unreadable: ['red', IconX],
};

/** On a phone, the wizard's bar may cover it. */
function reveal(verdict: HTMLElement | null): void {
  verdict?.scrollIntoView({ block: 'nearest' });
}

function Told({ scan: { code, verdict, result } }: { scan: Scan }): ReactNode {
  const t = useT('scanning');
  const isKept = !useStore(connected) && verdict === 'waiting';
  const [color, VerdictIcon] = LOOKS[verdict];
  const { serialnumber, model, added = 0, removedPrefix } = result ?? {};
  const details = [
    serialnumber ?? code,
    added > 1 ? `${added} × ${model ?? t('panels')}` : model,
    removedPrefix && t('prefixRemoved', { prefix: removedPrefix }),
  ];
  return (
    <div ref={reveal} className="scan-verdict" style={{ background: `var(--mantine-color-${color}-filled)` }}>
      <VerdictIcon size={28} aria-hidden />
      <div>
        <strong>{t(`verdict.${isKept ? 'kept' : verdict}`)}</strong>
        <span>{details.filter(Boolean).join(' · ')}</span>
      </div>
    </div>
  );
}

/** What became of the latest scan. The region is always there, so that screen readers announce what appears in it. */
export const ScanVerdict = ({ scan, idle }: { scan?: Scan; idle?: ReactNode }): ReactNode => (
  <div role="status" className="scan-status">
    {scan ? <Told key={`${scan.code} ${scan.verdict}`} scan={scan} /> : idle}
  </div>
);
