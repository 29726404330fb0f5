import { Alert, Button, Group, Pill, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { connected } from '../../api/connection.ts';
import { problemText } from '../../api/problem.ts';
import { confirm } from '../../lib/confirm.ts';
import { useStore } from '../../lib/store.ts';
import { useT } from '../../lib/texts.ts';
import { ModelSelect } from '../projects/panels/ModelSelect.tsx';
import type { Project } from '../projects/project.ts';
import type { Scan } from './scan.ts';
import { type ScanQueue, useScans } from './scan-queue.ts';

interface Props {
  scans: Scan[];
  queue: ScanQueue;
}

function Codes({ scans, queue }: Props): ReactNode {
  const t = useT('scanning');
  async function discard(scan: Scan): Promise<void> {
    if (await confirm({ title: t('discard', { code: scan.code }), confirmLabel: t('discard.confirm'), danger: true }))
      queue.discard([scan]);
  }
  return (
    <Pill.Group>
      {scans.map((scan) => (
        <Pill
          key={scan.code}
          size="md"
          bg="white"
          withRemoveButton
          removeButtonProps={{ 'aria-label': t('discard', { code: scan.code }), 'aria-hidden': false, tabIndex: 0 }}
          onRemove={() => discard(scan)}
        >
          {scan.code}
        </Pill>
      ))}
    </Pill.Group>
  );
}

function Unknown({ project, scans, queue }: Props & { project: Project }): ReactNode {
  const t = useT('scanning');
  // Most roofs have one model.
  const [productID, setProductID] = useState(project.panelGroups[0]?.productID ?? null);
  return (
    <Alert color="yellow" role="group" title={t('unknown.title')}>
      <Stack gap="xs">
        <Codes scans={scans} queue={queue} />
        {t('unknown.text')}
        <Group gap="xs" align="end">
          <ModelSelect flex="1 1 150px" project={project} value={productID} onChange={setProductID} clearable={false} />
          <Button variant="default" disabled={!productID} onClick={() => productID && queue.nameModel(productID)}>
            {t('unknown.add')}
          </Button>
        </Group>
      </Stack>
    </Alert>
  );
}

/** The scans that are not part of the project yet: they wait for a connection, or for their model. */
export function OpenScans({ project }: { project: Project }): ReactNode {
  const t = useT('scanning');
  const projectTexts = useT('projects');
  const online = useStore(connected);
  const { open, failure, queue } = useScans(project.id);
  const unknown = open.filter(({ verdict }) => verdict === 'unknown');
  const waiting = open.filter(({ verdict }) => verdict === 'waiting');
  return (
    <>
      {unknown.length > 0 && <Unknown project={project} scans={unknown} queue={queue} />}
      {waiting.length > 0 && (!online || Boolean(failure)) && (
        <Alert color={failure ? 'red' : 'gray'} role="group" title={t('waiting.title', { number: waiting.length })}>
          <Stack gap="xs" align="start">
            <Codes scans={waiting} queue={queue} />
            {failure ? problemText(projectTexts, failure) : t('waiting.text')}
            {Boolean(failure) && (
              <Button variant="default" onClick={() => queue.send()}>
                {t('retry')}
              </Button>
            )}
          </Stack>
        </Alert>
      )}
    </>
  );
}
