import { Anchor, Group, Pagination, SegmentedControl } from '@mantine/core';
import { IconSolarPanel } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../../api/queries.ts';
import { useBrand } from '../../../app/session.ts';
import { EmptyState } from '../../../components/page/EmptyState.tsx';
import { type LinkItem, LinkList } from '../../../components/page/LinkList.tsx';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import { ProjectsMap } from '../list/ProjectsMap.tsx';
import { ProjectStatus } from '../ProjectStatus.tsx';
import { type ListedProject, pathOf, sizeOf, useKwp } from '../project.ts';

const PAGE_SIZE = 5;

export default function RecentCard(): ReactNode {
  const t = useT('projects');
  const kwp = useKwp();
  const { slug: brand } = useBrand();
  const [view, setView] = useState('list');
  const [turned, setTurned] = useState({ brand, page: 1 });
  const page = turned.brand === brand ? turned.page : 1;
  const recent = useGet(
    '/v1/solar/projects',
    { query: { brand, sortOrder: 'UPDATED_DESC', offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE } },
    { placeholderData: keepPreviousData },
  );

  function itemOf(project: ListedProject): LinkItem {
    const { id, name, status, consumer, installationType: type } = project;
    const size = sizeOf(project);
    const facts = [`#${id}`, size && kwp(size), consumer?.name, type && t(`installationType.${type}`)];
    return {
      to: pathOf(project),
      title: name,
      note: <ProjectStatus status={status} />,
      text: facts.filter(Boolean).join(' · '),
    };
  }

  const views = [
    { value: 'list', label: t('list.view') },
    { value: 'map', label: t('map.title') },
  ];
  const toggle = (
    <SegmentedControl size="xs" aria-label={t('list.showAs')} data={views} value={view} onChange={setView} />
  );
  return (
    <Section title={t('recent')} actions={Boolean(recent.data?.total) && toggle}>
      <Loaded query={recent}>
        {({ list, total }) =>
          total === 0 ? (
            <EmptyState compact icon={IconSolarPanel} title={t('empty')} text={t('empty.text')} />
          ) : (
            <>
              {view === 'map' ? <ProjectsMap query={{ brand }} height={280} /> : <LinkList items={list.map(itemOf)} />}
              <Group justify="space-between">
                <Anchor w="fit-content" renderRoot={(props) => <Link {...props} to="/projects" />}>
                  {t('hub.all')}
                </Anchor>
                {view === 'list' && (
                  <Pagination
                    hideWithOnePage
                    withPages={false}
                    gap={4}
                    total={Math.ceil(total / PAGE_SIZE)}
                    value={page}
                    onChange={(next) => setTurned({ brand, page: next })}
                    getControlProps={(control) => ({ 'aria-label': t(`list.${control}`) })}
                  />
                )}
              </Group>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
