import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCan } from '../../../app/session.ts';
import { FieldRow } from '../../../components/form/Form.tsx';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import {
  InstalledField,
  KindFields,
  NameField,
  NoteFields,
  PartnerFields,
  SizeField,
} from '../parts/ProjectFields.tsx';
import { patchOf, valuesOf } from '../parts/project-values.ts';
import { changeProject, type Project } from '../project.ts';

export function EditDialog({ project, onClose }: { project: Project; onClose(): void }): ReactNode {
  const t = useT('projects');
  const mayManage = useCan()('projects.manage');
  const form = useApiForm({
    t,
    initialValues: valuesOf(project),
    // Only what was changed, so that a colleague's change to another field stays.
    submit(values): Promise<Project> {
      const changed = Object.entries(values).filter(([field]) => form.isDirty(field));
      return changeProject(project.id, patchOf(Object.fromEntries(changed)));
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  const input = form.getInputProps;
  return (
    <FormDialog form={form} title={t('editProject')} onClose={onClose}>
      {mayManage && <Text c="dimmed">{t('correctionNote')}</Text>}
      <NameField input={input} />
      {mayManage && (
        <>
          <KindFields input={input} />
          <FieldRow>
            <SizeField input={input} />
            <InstalledField input={input} />
          </FieldRow>
          <PartnerFields project={project} input={input} />
        </>
      )}
      <NoteFields input={input} />
    </FormDialog>
  );
}
