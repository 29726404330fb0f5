import { Box, Button, Text } from '@mantine/core';
import { IconArrowBackUp, IconFileZip, IconMap, IconPlus, IconRefresh, IconSolarPanel } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { download } from '../../../api/download.ts';
import { useCan } from '../../../app/session.ts';
import { DataList } from '../../../components/list/DataList.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { NO_VALUE, useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { ProjectStatus } from '../ProjectStatus.tsx';
import { useActsForInstallers } from '../parts/InstallerSelect.tsx';
import { type ListedProject, pathOf, sizeOf, useKwp } from '../project.ts';
import { isLive, MOST_AT_ONCE, useStatusChanges } from '../use-status-changes.tsx';
import { ProjectsMap } from './ProjectsMap.tsx';
import { useProjectFilters } from './use-project-filters.tsx';

const hasCertificate = ({ status, restricted }: ListedProject): boolean => status === 'REGISTERED' && !restricted;
const cannotChange = (projects: ListedProject[]): boolean => projects.length > MOST_AT_ONCE || !projects.every(isLive);

const customerOf = ({ consumer, installationSite }: ListedProject): ReactNode => (
  <>
    {consumer?.name ?? NO_VALUE}
    <Text c="dimmed" fz={13}>
      {installationSite?.address.city}
    </Text>
  </>
);

export default function ProjectsPage(): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  const kwp = useKwp();
  const can = useCan();
  const forOthers = useActsForInstallers();
  const { run } = useAction(t);
  const { revalidate, ask, dialog } = useStatusChanges();
  const mayManage = can('projects.manage');

  function saveCertificates(projects: ListedProject[]): Promise<boolean> {
    const projectID = projects.filter(hasCertificate).map(({ id }) => id);
    return run(() => download('/v1/solar/certificates/archive', { query: { projectID } }));
  }

  const create = can('projects.write') && (
    <Button
      leftSection={<IconPlus size={16} aria-hidden />}
      renderRoot={(props) => <Link {...props} to="/registrations" />}
    >
      {t('newRegistration')}
    </Button>
  );
  return (
    <Page title={t('nav.projects')} actions={create}>
      <DataList
        path="/v1/solar/projects"
        label={t('nav.projects')}
        search={t('searchHint')}
        defaultSort="ID_DESC"
        filters={useProjectFilters()}
        empty={{ icon: IconSolarPanel, title: t('empty'), text: t('empty.text') }}
        rowLink={pathOf}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('id'), sort: 'ID', hideOnPhone: true, cell: ({ id }) => id },
          { header: t('customer'), sort: 'CONSUMER', cell: customerOf },
          forOthers
            ? { header: t('installer'), sort: 'INSTALLER', cell: ({ installer }) => installer.name }
            : {
                header: t('installationType'),
                hideOnPhone: true,
                cell: ({ installationType: type }) => (type ? t(`installationType.${type}`) : NO_VALUE),
              },
          { header: t('systemSize'), sort: 'SIZE', align: 'right', cell: (project) => kwp(sizeOf(project)) },
          { header: t('registeredAt'), sort: 'REGISTERED', cell: ({ registeredAt }) => format.date(registeredAt) },
          { header: t('status'), sort: 'STATUS', cell: ({ status }) => <ProjectStatus status={status} /> },
        ]}
        bulkActions={[
          {
            label: t('certificatesZip'),
            icon: IconFileZip,
            disabled: (rows) => !rows.some(hasCertificate),
            run: saveCertificates,
          },
          mayManage && { label: t('revalidate'), icon: IconRefresh, disabled: cannotChange, run: revalidate },
          mayManage && {
            label: t('reverse'),
            icon: IconArrowBackUp,
            danger: true,
            disabled: cannotChange,
            run: (projects, onDone) => ask({ kind: 'reverse', projects, onDone }),
          },
        ]}
        views={[
          {
            value: 'map',
            label: t('map.title'),
            icon: IconMap,
            render: (query) => (
              <Box p="sm">
                <ProjectsMap query={query} />
              </Box>
            ),
          },
        ]}
      />
      {dialog}
    </Page>
  );
}
