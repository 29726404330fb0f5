import type { ReactNode } from 'react';
import { DataList } from '../../../components/list/DataList.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { useT } from '../../../lib/texts.ts';
import { ProjectStatus } from '../ProjectStatus.tsx';
import { pathOf } from '../project.ts';

export default function ProjectsPage(): ReactNode {
  const t = useT('projects');
  return (
    <Page title={t('nav.projects')}>
      <DataList
        path="/v1/solar/projects"
        label={t('nav.projects')}
        rowLink={pathOf}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('status'), sort: 'STATUS', cell: ({ status }) => <ProjectStatus status={status} /> },
        ]}
      />
    </Page>
  );
}
