import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SERVER } from '../api.ts';
import { isFirstParty, webUrl } from '../ui/urls.ts';
import { useWidget } from '../widget.ts';

/** A photo on a third party's server loads with consent, or when the visitor asks for it. */
export function StorePhoto({ source }: { source: string | null }): VNode | null {
  const { t, consent } = useWidget();
  const [status, setStatus] = useState<'asked' | 'broken'>();
  const url = webUrl(source, SERVER);
  if (!url || status === 'broken') return null;

  return isFirstParty(url) || consent.thirdParty || status === 'asked' ? (
    <img class="photo" src={url.href} alt="" referrerpolicy="no-referrer" onError={() => setStatus('broken')} />
  ) : (
    <button type="button" class="button" onClick={() => setStatus('asked')}>
      {t('store.showPhoto', { host: url.host })}
    </button>
  );
}
