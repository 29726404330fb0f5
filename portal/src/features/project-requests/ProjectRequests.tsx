import { Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useCan } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Project } from '../projects/project.ts';
import { OwnerDialog } from './OwnerDialog.tsx';
import { RequestStatus } from './RequestStatus.tsx';
import { ReversalDialog } from './ReversalDialog.tsx';
import { CHANGE_KINDS, type Kind, requestPath } from './request.ts';
import { SwapDialog } from './SwapDialog.tsx';

function RequestMenu({ project, openKinds }: { project: Project; openKinds: Kind[] }): ReactNode {
  const t = useT('project-requests');
  const button = useRef<HTMLButtonElement>(null);
  const [kind, setKind] = useState<Kind>();
  const dialog = { project, onClose: () => setKind(undefined) };
  const hasSerials = project.panelGroups.some(({ quantity, withoutSerial }) => quantity > withoutSerial);
  const kinds = CHANGE_KINDS.filter((own) => hasSerials || own === 'OWNER_CHANGE' || own === 'REVERSAL');

  function start(chosen: Kind): void {
    // The dialog gives the focus back to where it was, and the menu will be gone by then.
    button.current?.focus();
    setKind(chosen);
  }

  return (
    <>
      <Menu>
        <Menu.Target>
          <Button ref={button} variant="default" rightSection={<IconChevronDown size={16} aria-hidden />}>
            {t('requestChange')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {kinds.map((own) => (
            <Menu.Item key={own} disabled={openKinds.includes(own)} onClick={() => start(own)}>
              {t(`kind.${own}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {(kind === 'SERIAL_CHANGE' || kind === 'PANEL_REPLACEMENT') && <SwapDialog {...dialog} kind={kind} />}
      {kind === 'OWNER_CHANGE' && <OwnerDialog {...dialog} />}
      {kind === 'REVERSAL' && <ReversalDialog {...dialog} />}
    </>
  );
}

/** A project's requests, and a menu to make one. Nothing, if there is neither. */
export function ProjectRequests({ project }: { project: Project }): ReactNode {
  const t = useT('project-requests');
  const format = useFormat();
  const can = useCan();
  const query = useGet('/v1/solar/project-requests', { query: { projectID: project.id, limit: 50 } });
  const requests = query.data?.list ?? [];
  const mayAsk = can('projects.write') && !project.restricted && ['REGISTERED', 'INVALID'].includes(project.status);
  if (!mayAsk && requests.length === 0) return null;

  const openKinds = requests.filter(({ status }) => status === 'OPEN').map(({ kind }) => kind);
  const items = requests.map((request) => ({
    to: requestPath(request),
    title: t(`kind.${request.kind}`),
    note: <RequestStatus status={request.status} />,
    text: `${format.date(request.createdAt)} · ${request.reason}`,
  }));
  return (
    <Section
      title={t('requests')}
      description={requests.length === 0 && t('requests.help')}
      actions={mayAsk && <RequestMenu project={project} openKinds={openKinds} />}
    >
      <Loaded query={query}>{() => items.length > 0 && <LinkList items={items} />}</Loaded>
    </Section>
  );
}
