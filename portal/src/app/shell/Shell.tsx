import './shell.css';
import { Alert, Burger, Drawer, Text } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { IconMailOff } from '@tabler/icons-react';
import { Outlet, useRouter, useRouterState } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { sessionExpired } from '../../api/tokens.ts';
import { Loading } from '../../components/page/Loaded.tsx';
import { SignInAgain } from '../../features/auth/SignInAgain.tsx';
import { useStore } from '../../lib/store.ts';
import { useT } from '../../lib/texts.ts';
import { BrandMark } from '../BrandMark.tsx';
import { Footer } from '../Footer.tsx';
import { useBrand, useSession } from '../session.ts';
import { Sidebar } from './Sidebar.tsx';
import { useOtherTabs } from './use-other-tabs.ts';

const TermsDialog = lazy(() => import('../../features/about/TermsDialog.tsx'));

function TopBar(): ReactNode {
  const t = useT();
  const { name } = useBrand();
  const [opened, { open, close }] = useDisclosure();
  return (
    <header className="top-bar">
      <Burger size="sm" p={10} w={44} h={44} aria-label={t('menu.open')} onClick={open} />
      <BrandMark name={name} />
      <Text fw={650} size="md" truncate>
        {name}
      </Text>
      <Drawer.Root opened={opened} onClose={close} size={296} padding={0} zIndex={190}>
        <Drawer.Overlay backgroundOpacity={0.4} />
        <Drawer.Content aria-label={t('menu.title')}>
          <Sidebar onNavigate={close} />
        </Drawer.Content>
      </Drawer.Root>
    </header>
  );
}

/** After a link, the keyboard and screen readers continue on the new page, as they would after a page load. */
function useFocusOnNewPage(): void {
  const router = useRouter();
  useEffect(
    () =>
      router.subscribe('onRendered', ({ pathChanged, fromLocation }) => {
        const placed = document.activeElement?.closest('main, [role=dialog]');
        if (pathChanged && fromLocation && !placed) document.getElementById('content')?.focus({ preventScroll: true });
      }),
    [router],
  );
}

export function Shell(): ReactNode {
  const t = useT();
  const { user, isStaff, mailConfigured, termsToAccept } = useSession();
  const brand = useBrand();
  const expired = useStore(sessionExpired);
  const wide = useMediaQuery('(min-width: 62em)', true, { getInitialValueInEffect: false });
  const navigating = useRouterState({ select: ({ isLoading }) => isLoading });
  useOtherTabs(user.id, expired);
  useFocusOnNewPage();

  return (
    <div className="shell" data-navigating={navigating || undefined}>
      <a className="skip-link" href="#content">
        {t('skipToContent')}
      </a>
      {wide ? (
        <header className="side-bar">
          <Sidebar />
        </header>
      ) : (
        <TopBar />
      )}
      <div className="shell-content">
        <main id="content" tabIndex={-1}>
          {isStaff && !mailConfigured && (
            <Alert color="yellow" role="note" mb="lg" py="xs" icon={<IconMailOff size={18} aria-hidden />}>
              {t('mailNotConfigured')}
            </Alert>
          )}
          <Suspense key={brand.slug} fallback={<Loading />}>
            <Outlet />
          </Suspense>
        </main>
        <Footer />
      </div>
      <Suspense>{termsToAccept && <TermsDialog />}</Suspense>
      <Suspense>{expired && <SignInAgain />}</Suspense>
    </div>
  );
}
