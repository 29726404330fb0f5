import { Button } from '@mantine/core';
import { IconSolarPanel } from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { fullName } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { pathOf } from './project.ts';
import { startDraft } from './start-draft.ts';

/** Starts a draft for a lead's visitor, or leads to the project that the lead has become. */
export function ProjectFromLead({ lead }: { lead: Schemas['LeadDetails'] }): ReactNode {
  const t = useT('projects');
  const can = useCan();
  const navigate = useNavigate();
  const { run, running } = useAction(t);
  const { id: leadID, brand } = lead;
  const isSolar = useSession().brands.some(({ slug, hasPanels }) => slug === brand && hasPanels);
  const { data } = useGet(
    '/v1/solar/projects',
    { query: { leadID, limit: 1 } },
    { enabled: isSolar && can('projects.read') },
  );
  const project = data?.list[0];
  const look = { variant: 'default', leftSection: <IconSolarPanel size={16} aria-hidden /> };

  if (project) {
    return (
      <Button {...look} renderRoot={(props) => <Link {...props} to={pathOf(project)} />}>
        {t('openProject')}
      </Button>
    );
  }
  if (!data || !can('projects.write')) return null;
  const start = (): Promise<boolean> =>
    run(() => startDraft(brand, { name: fullName(lead), leadID }), {
      onSuccess: (draft) => navigate({ to: pathOf(draft) }),
    });
  return (
    <Button {...look} loading={running} onClick={start}>
      {t('fromLead')}
    </Button>
  );
}
