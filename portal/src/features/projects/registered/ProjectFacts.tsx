import './facts.css';
import { Anchor, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan, useSession } from '../../../app/session.ts';
import { Facts } from '../../../components/page/Facts.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { type Project, useKwp } from '../project.ts';

const linked = (to: string, text: string): ReactNode => (
  <Anchor renderRoot={(props) => <Link {...props} to={to} />}>{text}</Anchor>
);

export function ProjectFacts({ project }: { project: Project }): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  const kwp = useKwp();
  const can = useCan();
  const { isStaff } = useSession();
  const { installer, installationType: type, installationPlace: place, invoiceDate, externalID, leadID } = project;
  return (
    <Stack className="project-facts">
      <Facts
        facts={[
          { label: t('systemSize'), value: kwp(project.systemSize) },
          { label: t('sizeCategory'), value: t(`sizeCategory.${project.sizeCategory}`) },
          { label: t('installationType'), value: type && t(`installationType.${type}`) },
          { label: t('installationPlace'), value: place && t(`installationPlace.${place}`) },
          { label: t('installationDate'), value: format.date(project.installationDate) },
          { label: t('registeredAt'), value: format.date(project.registeredAt) },
          {
            label: t('installer'),
            value: isStaff ? linked(`/partner/${installer.id}`, installer.name) : installer.name,
          },
          { label: t('distributor'), value: project.distributor?.name },
          { label: t('source'), value: t(`source.${project.source}`) },
          invoiceDate !== null && { label: t('invoiceDate'), value: format.date(invoiceDate) },
          externalID !== null && { label: t('externalID'), value: externalID },
          leadID !== null && can('leads.read') && { label: t('lead'), value: linked(`/lead/${leadID}`, `#${leadID}`) },
          project.campaigns.length > 0 && {
            label: t('contest'),
            value: project.campaigns.map(({ id, name }) => (
              <div key={id}>{can('campaigns.read') ? linked(`/contest/${id}`, name) : name}</div>
            )),
          },
        ]}
      />
      {project.description && (
        <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{project.description}</Text>
      )}
    </Stack>
  );
}
