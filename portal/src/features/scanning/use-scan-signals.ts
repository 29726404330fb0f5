import { useEffect } from 'react';
import type { ScanQueue } from './scan-queue.ts';
import { signal } from './signals.ts';

/** Sounds and vibrates for each scan while the page is open. What was typed gets no sound. */
export function useScanSignals(queue: ScanQueue): void {
  useEffect(() => {
    let told = queue.state.get().latest;
    const stop = queue.state.subscribe(() => {
      const { latest } = queue.state.get();
      // A browser stays silent until the page has been touched, as after a reload.
      if (latest !== told && latest?.scanned && navigator.userActivation.hasBeenActive) signal(latest.verdict);
      told = latest;
    });
    return () => {
      stop();
      queue.forgetLatest();
    };
  }, [queue]);
}
