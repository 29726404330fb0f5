import { DirectionProvider, MantineProvider } from '@mantine/core';
import { Outlet, useLocation } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense, useEffect, useMemo } from 'react';
import { openQuestion } from '../lib/confirm.ts';
import { useStore } from '../lib/store.ts';
import { useT } from '../lib/texts.ts';
import { cssVariables, portalTheme } from './theme.ts';
import { useLook } from './use-look.ts';

export const SIGN_IN_PATH = '/login';

/** Dialogs, toasts and most styles. The sign-in page does without them, which keeps it small. */
export const loadOverlays = (): Promise<typeof import('./Overlays.tsx')> => import('./Overlays.tsx');
const Overlays = lazy(loadOverlays);

function showFavicon(color: string): void {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="${color}"/><circle cx="12" cy="12" r="5" fill="#fff"/></svg>`;
  document.querySelector('link[rel=icon]')?.setAttribute('href', `data:image/svg+xml,${encodeURIComponent(svg)}`);
}

export function Root(): ReactNode {
  const t = useT();
  const { primaryColor, secondaryColor } = useLook();
  const theme = useMemo(() => portalTheme(primaryColor, secondaryColor, t), [primaryColor, secondaryColor, t]);
  const signingIn = useLocation({ select: ({ pathname }) => pathname === SIGN_IN_PATH });
  const isAsking = useStore(openQuestion) !== null;
  useEffect(() => showFavicon(primaryColor), [primaryColor]);

  return (
    <DirectionProvider>
      <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
        <Outlet />
        <Suspense>{(!signingIn || isAsking) && <Overlays />}</Suspense>
      </MantineProvider>
    </DirectionProvider>
  );
}
