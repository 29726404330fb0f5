import { IconCloudOff } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { api } from '../api/client.ts';
import { connected } from '../api/connection.ts';
import { refreshQueries } from '../api/queries.ts';
import { useStore } from '../lib/store.ts';
import { commonText, useT } from '../lib/texts.ts';
import { toast } from '../lib/toast.ts';
import { checkForUpdate } from './updates.ts';

const PROBE_MS = 3000;

const PROBE_PATIENCE_MS = 10_000;

let isProbing = false;

/** One at a time, or those that hang would use up the browser's few connections. */
async function probe(): Promise<void> {
  if (isProbing) return;
  isProbing = true;
  await api.get('/health-check', { signal: AbortSignal.timeout(PROBE_PATIENCE_MS) }).then(
    () => connected.set(true),
    () => {},
  );
  isProbing = false;
}

function watchConnection(): () => void {
  const timer = setInterval(() => connected.get() || probe(), PROBE_MS);
  const stop = connected.subscribe(() => {
    if (!connected.get()) return;
    toast.success(commonText('connection.restored'));
    refreshQueries();
    // The server may have been away for an upgrade.
    checkForUpdate();
  });
  addEventListener('offline', probe);
  if (!connected.get()) void probe();
  return () => {
    clearInterval(timer);
    stop();
    removeEventListener('offline', probe);
  };
}

export function ConnectionNotice(): ReactNode {
  const t = useT();
  useEffect(watchConnection, []);
  if (useStore(connected)) return null;
  return (
    <div className="connection-notice" role="alert">
      <IconCloudOff size={18} aria-hidden />
      {t('connection.lost')}
    </div>
  );
}
