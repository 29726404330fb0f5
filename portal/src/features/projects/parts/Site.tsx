import { Button, Group, Text } from '@mantine/core';
import { IconMapPin, IconPencil } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { fullName, useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import type { Address } from '../../consumers/consumer-values.ts';
import type { Project } from '../project.ts';
import { Lines } from './Lines.tsx';
import { contactOf, SiteDialog } from './SiteDialog.tsx';

export const isSameAddress = (one: Address, other: Address | null | undefined): boolean =>
  Object.entries(one).every(([part, value]) => other?.[part as keyof Address] === value);

export function Site({ project, editable }: { project: Project; editable: boolean }): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  const [editing, setEditing] = useState(false);
  const site = project.installationSite;
  const contact = contactOf(project);
  const SiteIcon = site ? IconPencil : IconMapPin;
  return (
    <Group justify="space-between" align="start" gap="xs">
      {site ? (
        <Lines
          lines={[
            format.address(site.address),
            site.address.complement,
            format.country(site.address.country),
            site.company,
            fullName(contact),
            contact.email,
            contact.phone,
          ]}
        />
      ) : (
        <Text c="dimmed" flex="1 1 220px">
          {t('site.follows')}
        </Text>
      )}
      {editable && (
        <Button
          variant="default"
          aria-label={site ? t('site.edit') : undefined}
          leftSection={<SiteIcon size={16} aria-hidden />}
          onClick={() => setEditing(true)}
        >
          {t(site ? 'edit' : 'site.enter')}
        </Button>
      )}
      {editing && <SiteDialog project={project} onClose={() => setEditing(false)} />}
    </Group>
  );
}
