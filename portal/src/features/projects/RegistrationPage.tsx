import { type ReactNode, useEffect } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { chooseBrand, useBrand, useCan } from '../../app/session.ts';
import { Loaded, Loading } from '../../components/page/Loaded.tsx';
import type { Project } from './project.ts';
import { ProjectDetails } from './registered/ProjectDetails.tsx';
import { Wizard } from './wizard/Wizard.tsx';

function Registration({ project }: { project: Project }): ReactNode {
  const mayWrite = useCan()('projects.write');
  const { slug } = useBrand();
  // A link may lead to a project of another of the user's brands, whose distributors and installers then apply.
  useEffect(() => chooseBrand(project.brand), [project.brand]);
  if (project.brand !== slug) return <Loading />;
  return project.status === 'CONCEPT' && mayWrite ? <Wizard project={project} /> : <ProjectDetails project={project} />;
}

export default function RegistrationPage({ params }: PageProps): ReactNode {
  return (
    <Loaded query={useGet('/v1/solar/projects/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(project) => <Registration project={project} />}
    </Loaded>
  );
}
