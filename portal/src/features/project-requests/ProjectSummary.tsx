import { Anchor, Group } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { ProjectStatus } from '../projects/ProjectStatus.tsx';
import { pathOf, useKwp } from '../projects/project.ts';

/** What a reviewer compares, in the same places for every project. */
export function ProjectSummary({
  id,
  title,
  children,
}: {
  id: number;
  title: string;
  children?: ReactNode;
}): ReactNode {
  const t = useT('project-requests');
  const format = useFormat();
  const kwp = useKwp();
  const query = useGet('/v1/solar/projects/{id}', { path: { id } });
  return (
    <Section title={title}>
      <Loaded query={query}>
        {({ installationSite: site, ...project }) => (
          <>
            <Group gap="xs">
              <Anchor component={Link} to={pathOf(project)} fw={600}>
                {project.name}
              </Anchor>
              <ProjectStatus status={project.status} />
            </Group>
            <Facts
              facts={[
                { label: t('installer'), value: project.installer.name },
                { label: t('owner'), value: project.consumer?.name },
                { label: t('site'), value: site && format.address(site.address) },
                { label: t('distributor'), value: project.distributor?.name },
                { label: t('installedOn'), value: format.date(project.installationDate) },
                { label: t('registeredOn'), value: format.date(project.registeredAt) },
                {
                  label: t('panels'),
                  value: `${format.number(project.panelCount)} · ${kwp(project.registeredSystemSize)}`,
                },
                { label: t('files'), value: project.files.length },
              ]}
            />
          </>
        )}
      </Loaded>
      {children}
    </Section>
  );
}
