import { Alert, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan } from '../../app/session.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Columns } from '../../components/page/Columns.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { TONE_COLORS } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Particulars, Serials } from './Particulars.tsx';
import { ProjectSummary } from './ProjectSummary.tsx';
import { RequestActions } from './RequestActions.tsx';
import { RequestStatus, STATUS_TONES } from './RequestStatus.tsx';
import type { Request } from './request.ts';

const AS_WRITTEN = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

function Outcome({ request: { status, obstacle, answer, closedBy, closedAt } }: { request: Request }): ReactNode {
  const t = useT('project-requests');
  const format = useFormat();
  if (obstacle) {
    return (
      <Alert role="note" color="yellow" title={t('obstacle')}>
        {t(`error.${obstacle.code}`, { defaultValue: obstacle.detail })}
      </Alert>
    );
  }
  if (status === 'OPEN') return null;
  const title = [t(`status.${status}`), closedBy, format.dateTime(closedAt)].filter(Boolean).join(' · ');
  return (
    <Alert role="note" color={TONE_COLORS[STATUS_TONES[status]]} title={title} style={AS_WRITTEN}>
      {status === 'OBSOLETE' ? t('obsolete') : answer}
    </Alert>
  );
}

function Content({ request }: { request: Request }): ReactNode {
  const t = useT('project-requests');
  const { id, status, project, otherProjects, files } = request;
  const mayAddFiles = useCan()('projects.write') && status === 'OPEN';
  const asked = (
    <Section title={t('request')}>
      <Text style={AS_WRITTEN}>{request.reason}</Text>
      <Particulars request={request} />
      {status === 'OPEN' && request.registerIfUpheld && <Text c="dimmed">{t('registersIfUpheld')}</Text>}
    </Section>
  );
  const evidence = (
    <Section title={t('files')}>
      <Attachments
        path="/v1/solar/project-requests/{id}/files"
        id={id}
        files={files}
        types={['DOCUMENT', 'PHOTO', 'PRODUCT_LABEL', 'INVOICE']}
        readOnly={!mayAddFiles}
      />
    </Section>
  );

  if (otherProjects.length === 0) {
    return (
      <Columns aside={project && <ProjectSummary id={project.id} title={t('project')} />}>
        {asked}
        {evidence}
      </Columns>
    );
  }
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
      {asked}
      {evidence}
      {project && <ProjectSummary id={project.id} title={t('disputingProject')} />}
      {otherProjects.map((other) => (
        <ProjectSummary key={other.id} id={other.id} title={t('otherProject')}>
          {otherProjects.length > 1 && <Serials serials={other.serials} />}
        </ProjectSummary>
      ))}
    </SimpleGrid>
  );
}

export default function RequestPage({ params }: PageProps): ReactNode {
  const t = useT('project-requests');
  const format = useFormat();
  const query = useGet('/v1/solar/project-requests/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(request) => (
        <Page
          title={t(`kind.${request.kind}`)}
          description={[request.installer.name, request.author, format.dateTime(request.createdAt)].join(' · ')}
          badges={<RequestStatus status={request.status} />}
          back={{ to: '/project-requests', label: t('nav.projectRequests') }}
          actions={request.status === 'OPEN' && <RequestActions request={request} />}
        >
          <Outcome request={request} />
          <Content request={request} />
        </Page>
      )}
    </Loaded>
  );
}
