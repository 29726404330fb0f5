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

/** Its only outcome is that the connection's state is noted. */
const probe = (): void => void api.get('/health-check').catch(() => {});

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
