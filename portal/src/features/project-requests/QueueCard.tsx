import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { chooseBrand, useBrand, useSession } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { requestPath } from './request.ts';

/** Shown under a brand without panels too, where it leads to the reviewer's brand that has them. */
export default function QueueCard(): ReactNode {
  const t = useT('project-requests');
  const format = useFormat();
  const chosen = useBrand();
  const brand = [chosen, ...useSession().brands].find(({ hasPanels }) => hasPanels) ?? chosen;
  const switchBrand = (): void => chooseBrand(brand.slug);
  const waiting = useGet('/v1/solar/project-requests', {
    query: { brand: brand.slug, status: ['OPEN'], sortOrder: 'CREATED_ASC', limit: 4 },
  });
  const total = waiting.data?.total;
  return (
    <Section
      title={[t('nav.projectRequests'), brand !== chosen && brand.name].filter(Boolean).join(' · ')}
      description={total === 0 ? t('empty.title') : total && t('waiting', { number: format.number(total) })}
      actions={
        <Button component={Link} to="/project-requests" variant="default" size="xs" onClick={switchBrand}>
          {t('showAll')}
        </Button>
      }
    >
      <Loaded query={waiting}>
        {({ list }) => (
          <div onClickCapture={switchBrand}>
            <LinkList
              items={list.map((request) => ({
                to: requestPath(request),
                title: t(`kind.${request.kind}`),
                note: format.relative(request.createdAt),
                text: `${request.project?.name} · ${request.installer.name}`,
              }))}
            />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
