import { Button, Group } from '@mantine/core';
import { IconClipboardList, IconScan, IconStack2, IconTableImport } from '@tabler/icons-react';
import { type ReactNode, type Ref, Suspense, useState } from 'react';
import { useT } from '../../../lib/texts.ts';
import { PanelSpreadsheet } from '../../project-uploads/PanelSpreadsheet.tsx';
import { OpenScans } from '../../scanning/OpenScans.tsx';
import { Scanner } from '../../scanning/Scanner.tsx';
import { ScanVerdict } from '../../scanning/ScanVerdict.tsx';
import { useScans } from '../../scanning/scan-queue.ts';
import { allowSound } from '../../scanning/signals.ts';
import { useHandScanner } from '../../scanning/use-hand-scanner.ts';
import { useScanSignals } from '../../scanning/use-scan-signals.ts';
import type { Project } from '../project.ts';
import { CountDialog } from './CountDialog.tsx';
import { NumberEntry } from './NumberEntry.tsx';
import { PasteDialog } from './PasteDialog.tsx';

interface Props {
  project: Project;
  numberInput?: Ref<HTMLInputElement>;
}

const OTHER_WAYS = { paste: IconClipboardList, spreadsheet: IconTableImport, byCount: IconStack2 };
type Way = 'scan' | keyof typeof OTHER_WAYS;

export function AddPanels({ project, numberInput }: Props): ReactNode {
  const t = useT('projects');
  // Loaded now, since the connection may be gone by the first scan.
  useT('scanning');
  const { latest, queue } = useScans(project.id);
  const [way, setWay] = useState<Way>();
  const [pasted, setPasted] = useState('');
  useHandScanner((code) => queue.add(code, true));
  useScanSignals(queue);

  function choose(next: Way | undefined, text = ''): void {
    if (next === 'scan') allowSound();
    queue.forgetLatest();
    setPasted(text);
    setWay(next);
  }

  const dialog = { project, onClose: () => choose(undefined) };
  return (
    <>
      <Button
        size="md"
        variant={project.panelCount > 0 ? 'default' : 'filled'}
        leftSection={<IconScan size={20} aria-hidden />}
        onClick={() => choose('scan')}
      >
        {t('scan')}
      </Button>
      <NumberEntry ref={numberInput} projectID={project.id} onList={(text) => choose('paste', text)} />
      {way !== 'scan' && (
        <>
          <ScanVerdict scan={latest} />
          <OpenScans project={project} />
        </>
      )}
      <Group gap={4} mx={-8} my={-6}>
        {Object.entries(OTHER_WAYS).map(([name, WayIcon]) => (
          <Button
            key={name}
            variant="subtle"
            px={8}
            leftSection={<WayIcon size={16} aria-hidden />}
            onClick={() => choose(name as Way)}
          >
            {t(name)}
          </Button>
        ))}
      </Group>
      <Suspense>
        {way === 'scan' && <Scanner {...dialog} />}
        {way === 'paste' && <PasteDialog {...dialog} pasted={pasted} />}
        {way === 'spreadsheet' && <PanelSpreadsheet projectID={project.id} onClose={dialog.onClose} />}
        {way === 'byCount' && <CountDialog {...dialog} />}
      </Suspense>
    </>
  );
}
