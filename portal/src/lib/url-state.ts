import { useLocation, useNavigate } from '@tanstack/react-router';
import { useCallback } from 'react';

export type UrlState = Record<string, string | undefined>;
type Change = (changes: UrlState, options?: { push?: boolean }) => void;

/** The query of the address bar. A change keeps the other parameters, and an empty value removes its parameter. */
export function useUrlState(): [UrlState, Change] {
  const state = useLocation({ select: ({ search }) => search as UrlState });
  const navigate = useNavigate();
  const change = useCallback<Change>(
    (changes, { push = false } = {}) =>
      void navigate({
        to: '.',
        search: (old: UrlState) => ({ ...old, ...changes }),
        replace: !push,
        resetScroll: false,
      }),
    [navigate],
  );
  return [state, change];
}
