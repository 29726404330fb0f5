import { Button, Stack, Text } from '@mantine/core';
import { IconBarcode } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { useT } from '../../lib/texts.ts';
import { PanelTotal } from '../projects/panels/PanelTotal.tsx';
import type { Project } from '../projects/project.ts';
import { Camera } from './Camera.tsx';
import { OpenScans } from './OpenScans.tsx';
import { ScanVerdict } from './ScanVerdict.tsx';
import { useScans } from './scan-queue.ts';

/** Scans one panel after another, without a tap in between. */
export function Scanner({ project, onClose }: { project: Project; onClose(): void }): ReactNode {
  const t = useT('scanning');
  const { latest, queue } = useScans(project.id);
  const hint = (
    <div className="scan-verdict" data-idle>
      <IconBarcode size={28} stroke={1.6} aria-hidden />
      {t('hint')}
    </div>
  );
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Stack gap="sm" className="scanner">
        <Camera onCode={(code) => queue.add(code, true)} />
        <ScanVerdict scan={latest} idle={hint} />
        <OpenScans project={project} />
      </Stack>
      <DialogActions>
        <Text fw={650} size="md" my="auto" mr="auto">
          <PanelTotal project={project} />
        </Text>
        <Button size="md" onClick={onClose}>
          {t('done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
