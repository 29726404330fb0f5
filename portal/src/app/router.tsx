import {
  type AnyRoute,
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  redirect,
} from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { queryClient } from '../api/queries.ts';
import { loadTexts, textsReady } from '../lib/texts.ts';
import { allows, type PageProps } from './feature.ts';
import { PAGES } from './features.ts';
import { Crash, NoAccess, NotFound, StartFailure } from './Mishaps.tsx';
import { PublicLayout } from './PublicLayout.tsx';
import { loadOverlays, Root, SIGN_IN_PATH } from './Root.tsx';
import { currentSession, resumeSession, useOptionalSession } from './session.ts';
import { siteQuery } from './site.ts';

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    menuPath?: string;
  }
}

const root = createRootRoute({
  beforeLoad: async () => void (await Promise.all([textsReady, queryClient.ensureQueryData(siteQuery)])),
  component: Root,
  errorComponent: StartFailure,
});

const publicArea = createRoute({ getParentRoute: () => root, id: 'public', component: PublicLayout });

const signedInArea = createRoute({
  getParentRoute: () => root,
  id: 'signed-in',
  async beforeLoad({ location }) {
    if (await resumeSession()) return;
    throw redirect({ to: SIGN_IN_PATH, search: { next: location.pathname === '/' ? undefined : location.href } });
  },
  component: lazyRouteComponent(() => import('./shell/Shell.tsx'), 'Shell'),
});

function routeOf(page: (typeof PAGES)[number]): AnyRoute {
  const route: AnyRoute = createRoute({
    getParentRoute: () => (page.public ? publicArea : signedInArea),
    path: page.path,
    staticData: { menuPath: page.parent ?? page.path },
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

const unknownPage = createRoute({
  getParentRoute: () => signedInArea,
  path: '$',
  loader: loadOverlays,
  component: NotFound,
});

export const router = createRouter({
  basepath: '/portal',
  routeTree: root.addChildren([
    publicArea.addChildren(PAGES.filter((page) => page.public).map(routeOf)),
    signedInArea.addChildren([...PAGES.filter((page) => !page.public).map(routeOf), unknownPage]),
  ]),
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
