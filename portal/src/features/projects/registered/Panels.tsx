import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { download } from '../../../api/download.ts';
import { ExportMenu } from '../../../components/list/Tools.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import { OpenScans } from '../../scanning/OpenScans.tsx';
import { AddPanels } from '../panels/AddPanels.tsx';
import { PanelTotal } from '../panels/PanelTotal.tsx';
import { PanelTree } from '../panels/PanelTree.tsx';
import { Warnings } from '../parts/Warnings.tsx';
import type { Project } from '../project.ts';

export function Panels({ project, mayRework }: { project: Project; mayRework: boolean }): ReactNode {
  const t = useT('projects');
  const [editing, setEditing] = useState(false);
  const editable = editing && mayRework;
  const tools = (
    <>
      <ExportMenu
        disabled={project.panelCount === 0}
        onExport={(format) =>
          download('/v1/solar/projects/{id}/panels', {
            path: { id: project.id },
            query: { format: format as 'csv' | 'xlsx' },
          })
        }
      />
      {mayRework && (
        <Button variant="default" onClick={() => setEditing(!editing)}>
          {t(editing ? 'finishEditing' : 'editPanels')}
        </Button>
      )}
    </>
  );
  return (
    <Section title={t('panels')} description={<PanelTotal project={project} />} actions={tools}>
      {editable && <Text c="dimmed">{t('correctionNote')}</Text>}
      {/* Scans can be left over on this device if a colleague has registered the draft. */}
      {editable ? <AddPanels project={project} /> : <OpenScans project={project} />}
      <PanelTree project={project} editable={editable} />
      <Warnings project={project} codes={['UNVERIFIED_PANELS', 'SIZE_MISMATCH', 'LIKELY_DUPLICATE']} />
    </Section>
  );
}
