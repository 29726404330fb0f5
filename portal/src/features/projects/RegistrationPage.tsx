import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { ProjectStatus } from './ProjectStatus.tsx';
import { FILE_TYPES } from './project.ts';

export default function RegistrationPage({ params }: PageProps): ReactNode {
  const t = useT('projects');
  return (
    <Loaded query={useGet('/v1/solar/projects/{id}', { path: { id: Number(params.id) } })} wholePage>
      {({ id, name, status, files }) => (
        <Page title={name} badges={<ProjectStatus status={status} />}>
          <Section title={t('files')}>
            <Attachments path="/v1/solar/projects/{id}/files" id={id} files={files} types={FILE_TYPES} />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
