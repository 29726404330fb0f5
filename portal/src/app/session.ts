import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { queryClient } from '../api/queries.ts';
import { currentToken, refreshToken } from '../api/tokens.ts';
import type { Answer } from '../api/types.ts';
import { createStore, useStore } from '../lib/store.ts';
import { setLanguage, showTextsOf } from '../lib/texts.ts';
import { mayLeave, restartAt } from '../lib/unsaved.ts';

export type Session = Answer<'get', '/v1/auth/session'>;
export type Brand = Session['brands'][number];
export type Permission = Session['permissions'][number];

const BRAND_KEY = 'dealerhub.brand';

/** A link may name the brand, as in `/portal/new-account?brand=solar`. */
export const chosenBrand = createStore(
  new URLSearchParams(location.search).get('brand') ?? localStorage.getItem(BRAND_KEY) ?? undefined,
);

export function chooseBrand(slug: string): void {
  localStorage.setItem(BRAND_KEY, slug);
  chosenBrand.set(slug);
  void showTextsOf(slug);
}

const activeBrand = (brands: Brand[] | undefined, slug: string | undefined): Brand | undefined =>
  brands?.find((brand) => brand.slug === slug) ?? brands?.[0];

/** For code outside components. */
export const currentBrand = ({ brands }: Session): Brand | undefined => activeBrand(brands, chosenBrand.get());

const sessionQuery = queryOptions({ queryKey: ['session'], queryFn: () => api.get('/v1/auth/session') });

export const currentSession = (): Session | undefined => queryClient.getQueryData(sessionQuery.queryKey);

/** The session of this page or of the refresh cookie, if there is one. */
export async function resumeSession(): Promise<Session | undefined> {
  if (currentSession()) return currentSession();
  if (!currentToken() && !(await refreshToken())) return undefined;
  const session = await queryClient.fetchQuery(sessionQuery);
  await showTextsOf(activeBrand(session.brands, chosenBrand.get())?.slug);
  await setLanguage(session.user.preferredLanguage);
  return session;
}

/** Carries the id of the user who has signed in, or null after signing out. */
export const otherTabs = new BroadcastChannel('dealerhub.session');

export async function signOut(): Promise<void> {
  if (!(await mayLeave())) return;
  await api.post('/v1/auth/logout');
  otherTabs.postMessage(null);
  restartAt('/portal/login');
}

export const useOptionalSession = (): Session | undefined =>
  useQuery({ ...sessionQuery, enabled: ({ state }) => state.data !== undefined }).data;

export function useSession(): Session {
  const session = useOptionalSession();
  if (!session) throw new Error('A public page has no session');
  return session;
}

export function useCan(): (permission: Permission) => boolean {
  const { permissions } = useSession();
  return (permission) => permissions.includes(permission);
}

export function useOptionalBrand(): Brand | undefined {
  return activeBrand(useOptionalSession()?.brands, useStore(chosenBrand));
}

/** The brand that the user is working for. Its `slug` is the API's `brand`. A page starts afresh when it changes. */
export function useBrand(): Brand {
  const brand = useOptionalBrand();
  if (!brand) throw new Error('A public page has no chosen brand: use useSite()');
  return brand;
}
