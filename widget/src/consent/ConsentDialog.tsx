import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Consent } from '../public-types.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useWidget } from '../widget.ts';
import { answerAll, answerConsent, servicesOf } from './consent.ts';

export function ConsentDialog(): VNode {
  const { widget, t, locator, consent } = useWidget();
  const [draft, setDraft] = useState({ ...answerAll(locator, false), ...consent });

  function save(answers: Consent): void {
    answerConsent(widget, answers);
    widget.set({ dialog: undefined });
  }

  const actions = (
    <>
      <button type="button" class="button" onClick={() => save(draft)}>
        {t('consent.save')}
      </button>
      <button type="button" class="button" onClick={() => save(answerAll(locator, true))}>
        {t('consent.acceptAll')}
      </button>
    </>
  );
  return (
    <Dialog title={t('consent.settings')} actions={actions}>
      <Checkbox checked>
        <b>{t('consent.functional')}</b>
        <small>{t('consent.functionalText')}</small>
      </Checkbox>
      {servicesOf(locator).map(({ category, host }) => (
        <Checkbox
          key={category}
          checked={draft[category]}
          onChange={(answer) => setDraft({ ...draft, [category]: answer })}
        >
          <b>{t(`consent.${category}`)}</b>
          <small>{t('consent.contacts', { host })}</small>
        </Checkbox>
      ))}
      <Checkbox checked={draft.thirdParty} onChange={(thirdParty) => setDraft({ ...draft, thirdParty })}>
        <b>{t('consent.thirdParty')}</b>
      </Checkbox>
    </Dialog>
  );
}
