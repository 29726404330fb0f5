import {
  type AnyRoute,
  type AnyRouter,
  createBrowserHistory,
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  type ParsedLocation,
  redirect,
} from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { queryClient } from '../api/queries.ts';
import { feature as signingIn } from '../features/auth/routes.ts';
import { loadTexts, startTexts } from '../lib/texts.ts';
import { allows, type FeaturePage, type PageProps, pagesOf } from './feature.ts';
import { Crash, NoAccess, NotFound, StartFailure } from './Mishaps.tsx';
import { PublicLayout } from './PublicLayout.tsx';
import { loadOverlays, Root, SIGN_IN_PATH } from './Root.tsx';
import { chosenBrand, currentSession, resumeSession, useOptionalSession } from './session.ts';
import { siteQuery } from './site.ts';

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    menuPath?: string;
    spansBrands?: boolean;
  }
}

const history = createBrowserHistory();
const textsReady = startTexts(chosenBrand.get());

async function requireSession({ location }: { location: ParsedLocation }): Promise<void> {
  if (await resumeSession()) return;
  throw redirect({ to: SIGN_IN_PATH, search: { next: location.pathname === '/' ? undefined : location.href } });
}

function routeOf(page: FeaturePage, parent: AnyRoute): AnyRoute {
  const route: AnyRoute = createRoute({
    getParentRoute: () => parent,
    path: page.path,
    staticData: { menuPath: page.parent ?? page.path, spansBrands: page.spansBrands },
    async beforeLoad({ search }) {
      if (page.path !== SIGN_IN_PATH || !(await resumeSession())) return;
      const { next } = search as { next?: string };
      throw redirect({ href: `/portal${next?.startsWith('/') ? next : '/'}`, replace: true });
    },
    async loader() {
      const overlays = page.path === SIGN_IN_PATH ? undefined : loadOverlays();
      const [module] = await Promise.all([page.load(), loadTexts(page.texts), overlays]);
      return module;
    },
    remountDeps: ({ params }) => params,
    component: function GuardedPage(): ReactNode {
      const { default: Content } = route.useLoaderData() as Awaited<ReturnType<typeof page.load>>;
      const params = route.useParams() as PageProps['params'];
      const session = useOptionalSession() ?? currentSession();
      return page.public || (session && allows(session, page)) ? <Content params={params} /> : <NoAccess />;
    },
  });
  return route;
}

function routerOf(pages: FeaturePage[], restOf: (root: AnyRoute) => AnyRoute): AnyRouter {
  const root = createRootRoute({
    beforeLoad: async () => void (await Promise.all([textsReady, queryClient.ensureQueryData(siteQuery)])),
    component: Root,
    errorComponent: StartFailure,
  });
  const publicArea = createRoute({ getParentRoute: () => root, id: 'public', component: PublicLayout });
  const publicPages = pages.filter((page) => page.public).map((page) => routeOf(page, publicArea));
  return createRouter({
    history,
    basepath: '/portal',
    routeTree: root.addChildren([publicArea.addChildren(publicPages), restOf(root)]),
    // Values stay plain text. The router's default would turn the postcode in `?q=10115` into a number.
    parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
    stringifySearch(values) {
      const search = new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== ''));
      return search.size > 0 ? `?${search}` : '';
    },
    defaultPreload: 'intent',
    defaultStaleTime: Number.POSITIVE_INFINITY,
    defaultErrorComponent: Crash,
    scrollRestoration: true,
  });
}

async function wholeRouter(): Promise<AnyRouter> {
  const { PAGES } = await import('./features.ts');
  return routerOf(PAGES, (root) => {
    const area = createRoute({
      getParentRoute: () => root,
      id: 'signed-in',
      beforeLoad: requireSession,
      loader: () => loadTexts('navigation'),
      component: lazyRouteComponent(() => import('./shell/Shell.tsx'), 'Shell'),
    });
    const unknownPage = createRoute({
      getParentRoute: () => area,
      path: '$',
      loader: loadOverlays,
      component: NotFound,
    });
    return area.addChildren([...PAGES.filter((page) => !page.public).map((page) => routeOf(page, area)), unknownPage]);
  });
}

/** Knows only the pages for signing in, so that they stay small however the portal grows. Any other page takes over. */
export function signInRouter(takeOver: (router: AnyRouter) => void): AnyRouter {
  return routerOf(pagesOf(signingIn), (root) =>
    createRoute({
      getParentRoute: () => root,
      path: '$',
      async beforeLoad({ location, preload }) {
        if (location.pathname === '/') await requireSession({ location });
        const router = await wholeRouter();
        if (!preload) takeOver(router);
      },
    }),
  );
}
