import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SERVER } from '../api.ts';
import { useWidget } from '../widget.ts';
import { Icon } from './Icon.tsx';
import { BOX } from './icons.ts';
import css from './picture.css?inline';
import { addStyles } from './styles.ts';
import { isFirstParty, webUrl } from './urls.ts';

addStyles(css);

/** A product's picture. One on a third party's server needs consent, and a placeholder stands in until then. */
export function Picture({ source }: { source: string | null }): VNode {
  const { consent } = useWidget();
  const [broken, setBroken] = useState(false);
  const url = webUrl(source, SERVER);
  const shown = url && !broken && (isFirstParty(url) || consent.thirdParty);
  return (
    <span class="picture">
      {shown ? (
        <img src={url.href} alt="" loading="lazy" referrerpolicy="no-referrer" onError={() => setBroken(true)} />
      ) : (
        <Icon path={BOX} />
      )}
    </span>
  );
}
