import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Project } from '../project.ts';
import type { Autosave } from './autosave.ts';

/** The draft and size that last agreed with its panels. Kept scans may arrive while the wizard is closed. */
const STORAGE_KEY = 'dealerhub.proposedSize';

/** The system size follows the panels, until the user types another. */
export function useProposedSize({ id, systemSize, registeredSystemSize }: Project, { input, set }: Autosave): void {
  const before = useRef(registeredSystemSize);
  const follow = useEffectEvent((size: number) => {
    const shown = Number(input('systemSize').value);
    const wasProposed =
      shown === 0 || shown === before.current || localStorage.getItem(STORAGE_KEY) === `${id} ${shown}`;
    if (shown !== size && wasProposed) set('systemSize', size || '');
    before.current = size;
  });
  useLayoutEffect(() => follow(registeredSystemSize), [registeredSystemSize]);
  useLayoutEffect(() => {
    if (systemSize === registeredSystemSize) localStorage.setItem(STORAGE_KEY, `${id} ${systemSize}`);
  }, [id, systemSize, registeredSystemSize]);
}
