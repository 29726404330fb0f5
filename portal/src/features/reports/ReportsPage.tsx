import './reports.css';
import { Text, ThemeIcon, Title } from '@mantine/core';
import { IconBrandGoogleAnalytics } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Icon } from '../../app/feature.ts';
import { useSession } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { useChoices, useReports } from './use-reports.ts';

const Tile = ({ icon: TileIcon, title, text }: { icon: Icon; title: string; text: string }): ReactNode => (
  <>
    <ThemeIcon size={40} variant="light">
      <TileIcon size={22} stroke={1.7} aria-hidden />
    </ThemeIcon>
    <div>
      <Title order={2}>{title}</Title>
      <Text c="dimmed">{text}</Text>
    </div>
  </>
);

export default function ReportsPage(): ReactNode {
  const t = useT('reports');
  const reports = useReports();
  return (
    <Page title={t('nav.reports')} description={t(useSession().isStaff ? 'intro.staff' : 'intro.partner')}>
      <Loaded query={useChoices()}>
        {({ programmes, googleAnalytics }) => (
          <div className="report-tiles">
            {reports.flatMap(({ slug, icon }) => {
              const variants = slug === 'loyalty' ? programmes : [{ id: undefined, name: t(slug) }];
              return variants.map(({ id, name }) => (
                <Link
                  key={`${slug} ${id}`}
                  className="surface section"
                  to={`/reports/${slug}` as string}
                  search={{ programmeID: id }}
                >
                  <Tile icon={icon} title={name} text={t(`${slug}.text`)} />
                </Link>
              ));
            })}
            {googleAnalytics && (
              <a className="surface section" href={googleAnalytics.url} target="_blank" rel="noreferrer">
                <Tile
                  icon={IconBrandGoogleAnalytics}
                  title="Google Analytics"
                  text={t('analytics.text', { id: googleAnalytics.measurementID })}
                />
              </a>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
