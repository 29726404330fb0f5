import './dashboard.css';
import { Text } from '@mantine/core';
import { CatchBoundary } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense } from 'react';
import { allows } from '../../app/feature.ts';
import { CARDS } from '../../app/features.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { Loading } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useRoleName, useT } from '../../lib/texts.ts';
import { Shortcuts } from './Shortcuts.tsx';

const LAZY_CARDS = CARDS.map((card, key) => ({ ...card, key, Card: lazy(card.load) }));

function BrokenCard(): ReactNode {
  const t = useT();
  return (
    <Section>
      <Text c="dimmed">{t('loadFailed')}</Text>
    </Section>
  );
}

export default function DashboardPage(): ReactNode {
  const t = useT('dashboard');
  const roleName = useRoleName();
  const session = useSession();
  const brand = useBrand();
  const { user, partner } = session;
  const loading = (
    <Section>
      <Loading />
    </Section>
  );
  return (
    <Page
      title={user.firstname || user.lastname ? t('greeting', user) : t('greeting.nameless')}
      description={`${user.roles.map(roleName).join(', ')} · ${(partner ?? brand).name}`}
    >
      <div className="dashboard">
        {LAZY_CARDS.filter((card) => allows(session, card)).map(({ key, width, Card }) => (
          <div key={key} data-width={width}>
            <CatchBoundary getResetKey={() => key} errorComponent={BrokenCard}>
              <Suspense fallback={loading}>
                <Card />
              </Suspense>
            </CatchBoundary>
          </div>
        ))}
        <div data-width="full">
          <Shortcuts />
        </div>
      </div>
    </Page>
  );
}
