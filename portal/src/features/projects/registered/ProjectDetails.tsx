import { Alert, Button } from '@mantine/core';
import { IconArrowBackUp, IconBan, IconLifebuoy, IconPencil, IconRefresh } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense, useState } from 'react';
import { useCan } from '../../../app/session.ts';
import { ActionMenu } from '../../../components/ActionMenu.tsx';
import { Attachments } from '../../../components/files/Attachments.tsx';
import { Columns } from '../../../components/page/Columns.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import { CertificateCard } from '../../certificates/CertificateCard.tsx';
import { ProjectCoins } from '../../coins/ProjectCoins.tsx';
import { ProjectRequests } from '../../project-requests/ProjectRequests.tsx';
import { ProjectStatus } from '../ProjectStatus.tsx';
import { Customer } from '../parts/Customer.tsx';
import { Site } from '../parts/Site.tsx';
import { FILE_TYPES, type Project } from '../project.ts';
import { isLive, useStatusChanges } from '../use-status-changes.tsx';
import { EditDialog } from './EditDialog.tsx';
import { History } from './History.tsx';
import { Panels } from './Panels.tsx';
import { ProjectFacts } from './ProjectFacts.tsx';

function StatusNotice({ project: { status, statusReason } }: { project: Project }): ReactNode {
  const t = useT('projects');
  if (status !== 'INVALID' && status !== 'REVERSED') return null;
  return (
    <Alert color={status === 'INVALID' ? 'red' : 'gray'} role="note" title={t(`notice.${status}`)}>
      {statusReason}
    </Alert>
  );
}

/** A registered project, or a draft for someone who may only read it. */
export function ProjectDetails({ project }: { project: Project }): ReactNode {
  const t = useT('projects');
  const can = useCan();
  const [editing, setEditing] = useState(false);
  const { revalidate, ask, dialog } = useStatusChanges();
  const { id, status, restricted } = project;
  const mayCorrect = isLive(project) && !restricted && can('projects.write');
  const mayRework = mayCorrect && can('projects.manage');
  const projects = [project];

  const actions = (
    <>
      {mayCorrect && status === 'REGISTERED' && (
        <Button
          variant="default"
          leftSection={<IconLifebuoy size={16} aria-hidden />}
          renderRoot={(props) => <Link {...props} to="/claims/new" search={{ projectID: id }} />}
        >
          {t('hub.claim')}
        </Button>
      )}
      {mayRework && (
        <ActionMenu
          bordered
          actions={[
            { label: t('revalidate'), icon: IconRefresh, run: () => revalidate(projects) },
            status === 'REGISTERED' && {
              label: t('invalidate'),
              icon: IconBan,
              run: () => ask({ kind: 'invalidate', projects }),
            },
            { label: t('reverse'), icon: IconArrowBackUp, danger: true, run: () => ask({ kind: 'reverse', projects }) },
          ]}
        />
      )}
    </>
  );
  const edit = mayCorrect && (
    <Button
      variant="default"
      aria-label={t('editProject')}
      leftSection={<IconPencil size={16} aria-hidden />}
      onClick={() => setEditing(true)}
    >
      {t('edit')}
    </Button>
  );
  const aside = (
    <>
      {!restricted && <ProjectCoins projectID={id} version={project.version} />}
      {project.consumer && (
        <Section title={t('customer')}>
          <Customer project={project} mayCorrect={mayCorrect} mayReplace={mayRework} />
        </Section>
      )}
      {project.installationSite && (
        <Section title={t('site')}>
          <Site project={project} editable={mayRework} />
        </Section>
      )}
      {!restricted && (
        <Suspense>
          <ProjectRequests project={project} />
        </Suspense>
      )}
      {!restricted && <History projectID={id} />}
    </>
  );

  return (
    <Page
      title={project.name}
      badges={<ProjectStatus status={status} />}
      description={t('numbered', { id })}
      back={{ to: '/projects', label: t('nav.projects') }}
      actions={actions}
    >
      <StatusNotice project={project} />
      <Columns aside={aside}>
        {status !== 'CONCEPT' && !restricted && <CertificateCard projectID={id} />}
        <Section title={t('step.data')} actions={edit}>
          <ProjectFacts project={project} />
        </Section>
        <Panels project={project} mayRework={mayRework} />
        {!restricted && (
          <Section title={t('files')}>
            <Attachments
              path="/v1/solar/projects/{id}/files"
              id={id}
              files={project.files}
              types={FILE_TYPES}
              readOnly={!mayCorrect}
              keep={!mayRework}
            />
          </Section>
        )}
      </Columns>
      {editing && <EditDialog project={project} onClose={() => setEditing(false)} />}
      {dialog}
    </Page>
  );
}
