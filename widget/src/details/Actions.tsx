import type { VNode } from 'preact';
import type { ListedStore } from '../api.ts';
import { count } from '../results/selection.ts';
import { Icon } from '../ui/Icon.tsx';
import { GLOBE, MAIL, MESSAGE, PHONE } from '../ui/more-icons.ts';
import { OutsideLink } from '../ui/OutsideLink.tsx';
import { webUrl } from '../ui/urls.ts';
import { useWidget } from '../widget.ts';
import { DirectionsLink } from './DirectionsLink.tsx';

/** `+49 (0)30 123` is dialled without the bracketed zero. */
const dialable = (phone: string): string => phone.replace(/^(\+.*)\(0\)/, '$1').replace(/[^\d+]/g, '');

export function Actions({ store }: { store: ListedStore }): VNode {
  const { widget, t } = useWidget();
  const { phone, email, homepage } = store;
  return (
    <>
      <div class="row">
        {store.contactable && (
          <button type="button" class="button primary" onClick={() => widget.set({ dialog: 'contact' })}>
            <Icon path={MESSAGE} />
            {t('store.contact')}
          </button>
        )}
        <DirectionsLink store={store} class="button" />
      </div>
      <div class="reach">
        {phone && (
          <a href={`tel:${dialable(phone)}`} onClick={() => count(widget, store, 'CALL')}>
            <Icon path={PHONE} />
            <bdi>{phone}</bdi>
          </a>
        )}
        {email && (
          <a href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}>
            <Icon path={MAIL} />
            {email}
          </a>
        )}
        <OutsideLink href={homepage} onClick={() => count(widget, store, 'WEBSITE')}>
          <Icon path={GLOBE} />
          {webUrl(homepage)?.hostname.replace(/^www\./, '')}
        </OutsideLink>
      </div>
    </>
  );
}
