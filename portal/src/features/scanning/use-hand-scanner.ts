import { useEffect, useEffectEvent } from 'react';

/** No person types a whole serial this fast. */
const LONGEST_PAUSE_MS = 100;
const SHORTEST_CODE = 4;

/** A hand scanner is a keyboard that types a code and Enter or Tab. This hears it while no field has the focus. */
export function useHandScanner(onCode: (code: string) => void): void {
  const report = useEffectEvent(onCode);
  useEffect(() => {
    let typed = '';
    let lastAt = 0;
    function listen(event: KeyboardEvent): void {
      if ((event.target as Element).matches('textarea, input:not([type=radio], [type=checkbox])')) return;
      if (event.timeStamp - lastAt > LONGEST_PAUSE_MS || event.repeat) typed = '';
      lastAt = event.timeStamp;
      if (event.key.length === 1) typed += event.key;
      if (event.key !== 'Enter' && event.key !== 'Tab') return;
      const code = typed.trim();
      typed = '';
      if (code.length < SHORTEST_CODE) return;
      // Enter would also press the button that has the focus.
      event.preventDefault();
      report(code);
    }
    addEventListener('keydown', listen, { capture: true });
    return () => removeEventListener('keydown', listen, { capture: true });
  }, []);
}
