import type { VNode } from 'preact';
import { answerConsent } from '../consent/consent.ts';
import { Icon } from '../ui/Icon.tsx';
import { STREETS } from '../ui/more-icons.ts';
import { useWidget } from '../widget.ts';

/** Asks for consent to the street map, says whom that contacts, and takes it back. */
export function StreetsSwitch(): VNode | null {
  const { widget, t, locator, consent } = useWidget();
  if (!locator.streets || widget.options.consent === 'external') return null;

  return (
    <button type="button" class="streets" onClick={() => answerConsent(widget, { maps: !consent.maps })}>
      <Icon path={STREETS} />
      <span>
        <b>{t(consent.maps ? 'map.hideStreets' : 'map.showStreets')}</b>
        {!consent.maps && <small> {t('map.streetsFrom', { host: locator.streets.host })}</small>}
      </span>
    </button>
  );
}
