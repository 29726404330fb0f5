import { Alert, Button, Group, Stack } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { useCan } from '../../../app/session.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { DisputeButton } from '../../project-requests/DisputeButton.tsx';
import { totalOf } from '../panels/panel-tree.ts';
import { useRemovePanels } from '../panels/use-remove-panels.ts';
import { changeProject, type Project, useKwp } from '../project.ts';

export type WarningCode = Project['warnings'][number]['code'];

function Remedy({ project, code }: { project: Project; code: WarningCode }): ReactNode {
  const t = useT('projects');
  const kwp = useKwp();
  const { run, running } = useAction(t);
  const remove = useRemovePanels(project.id);
  const { id, registeredSystemSize: systemSize, installationDate: day, installer } = project;
  if (code === 'SERIALS_TAKEN') {
    return (
      <Group gap="xs">
        <Button
          variant="default"
          onClick={() => remove({ taken: true }, t('taken'), totalOf(project.panelGroups, 'taken'))}
        >
          {t('removeTaken')}
        </Button>
        <Suspense>
          <DisputeButton project={project} />
        </Suspense>
      </Group>
    );
  }
  if (code === 'SIZE_MISMATCH') {
    return (
      <Button variant="default" loading={running} onClick={() => run(() => changeProject(id, { systemSize }))}>
        {t('useSize', { size: kwp(systemSize) })}
      </Button>
    );
  }
  if (code !== 'LIKELY_DUPLICATE') return null;
  const search = { installedFrom: day, installedTo: day, installerID: installer.id };
  return (
    <Button variant="default" renderRoot={(props) => <Link {...props} to="/projects" search={search} />}>
      {t('reviewDuplicates')}
    </Button>
  );
}

/** Those of the project's warnings that have one of the codes. A draft's come with a way to mend them. */
export function Warnings({ project, codes }: { project: Project; codes: WarningCode[] }): ReactNode {
  const t = useT('projects');
  const size = useKwp()(project.registeredSystemSize);
  const mayMend = useCan()('projects.write') && project.status === 'CONCEPT';
  const shown = project.warnings.filter(({ code }) => codes.includes(code));
  return shown.map(({ code }) => {
    const isTaken = code === 'SERIALS_TAKEN';
    const number = isTaken ? totalOf(project.panelGroups, 'taken') : project.unverifiedPanelCount;
    return (
      <Alert
        key={code}
        role="note"
        color={isTaken ? 'red' : 'yellow'}
        py="sm"
        icon={<IconAlertTriangle size={18} aria-hidden />}
      >
        <Stack gap="xs" align="start">
          {t(`warning.${code}`, { number, size })}
          {mayMend && <Remedy project={project} code={code} />}
        </Stack>
      </Alert>
    );
  });
}
