import { Button, Checkbox, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useCan } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import type { Project } from '../projects/project.ts';
import { ReasonField } from './ReasonField.tsx';
import { type RequestDialogProps, requestPath, submitRequest, useShowSubmitted } from './request.ts';

function DisputeDialog({ project, onClose }: RequestDialogProps): ReactNode {
  const t = useT('project-requests');
  const form = useApiForm({
    t,
    initialValues: { reason: '', registerIfUpheld: true },
    submit: (values) => submitRequest({ projectID: project.id, kind: 'DISPUTE', ...values }),
    onSuccess: useShowSubmitted(),
  });
  return (
    <FormDialog form={form} title={t('kind.DISPUTE')} submitLabel={t('submit')} onClose={onClose}>
      <Text>{t('explain.DISPUTE')}</Text>
      <ReasonField data-autofocus {...form.getInputProps('reason')} />
      <Checkbox label={t('registerIfUpheld')} {...form.getInputProps('registerIfUpheld', { type: 'checkbox' })} />
    </FormDialog>
  );
}

/** For a draft with taken serials: starts a dispute, or leads to the open one. */
export function DisputeButton({ project }: { project: Project }): ReactNode {
  const t = useT('project-requests');
  const can = useCan();
  const [disputing, setDisputing] = useState(false);
  const disputes = useGet('/v1/solar/project-requests', { query: { projectID: project.id, status: ['OPEN'] } });
  const open = disputes.data?.list.find(({ kind }) => kind === 'DISPUTE');
  if (open) {
    return (
      <Button variant="default" component={Link} to={requestPath(open)}>
        {t('dispute.show')}
      </Button>
    );
  }
  if (!can('projects.write') || !project.warnings.some(({ code }) => code === 'SERIALS_TAKEN')) return null;
  return (
    <>
      <Button variant="default" onClick={() => setDisputing(true)}>
        {t('dispute.start')}
      </Button>
      {disputing && <DisputeDialog project={project} onClose={() => setDisputing(false)} />}
    </>
  );
}
