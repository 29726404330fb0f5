import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError } from '../api.ts';
import type { Translate } from '../texts.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { Select } from '../ui/Select.tsx';
import { useWidget } from '../widget.ts';
import { renewTexts } from './live-texts.ts';
import { asStaff, type Translation } from './staff-api.ts';

const PROPERTIES = '/v1/admin/properties';

interface Props {
  t: Translate<string>;
  /** Several if they read the same. */
  candidates: [Translation, ...Translation[]];
  machineTranslation: boolean;
  onClose(): void;
}

export function TextEditor({ t, candidates, machineTranslation, onClose }: Props): VNode {
  const { widget, t: common, locator } = useWidget();
  const [chosen, setChosen] = useState(candidates[0]);
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<string>();
  const [busy, setBusy] = useState(false);
  const { id, bundleName, resourcekey, language, source, status, placeholders } = chosen;
  const brand = { brand: locator.brand.slug };
  const place = { bundleName, resourcekey, language };
  const resource = draft ?? chosen.resource ?? '';

  function explain(error: unknown): string {
    if (!(error instanceof ApiError)) return common('problem.general');
    const [field] = error.problem.errors ?? [];
    const key = field ? `fault.${field.code}` : `error.${error.problem.code}`;
    return t(key) === key ? error.message : t(key);
  }

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFault(await work().then(() => undefined, explain));
    setBusy(false);
  }

  const finish = (): Promise<void> => renewTexts(widget).then(onClose);
  const restore = () => attempt(() => asStaff('DELETE', PROPERTIES, { ...brand, ...place }).then(finish));
  const suggest = () =>
    attempt(async () => {
      const body = { baseResource: source, languageToFind: language };
      setDraft((await asStaff<{ text: string }>('POST', `${PROPERTIES}/translation`, {}, body)).text);
    });

  function save(event: Event): void {
    event.preventDefault();
    if (resource.trim()) void attempt(() => asStaff('POST', PROPERTIES, brand, { ...place, resource }).then(finish));
    else setFault(t('fault.empty'));
  }

  function choose(chosenID: string): void {
    setChosen(candidates.find((own) => own.id === chosenID) ?? chosen);
    setFault(undefined);
  }

  const actions = (
    <>
      {(status === 'EDITED' || status === 'MACHINE') && (
        <button type="button" class="link" onClick={restore}>
          {t('restore')}
        </button>
      )}
      {machineTranslation && language !== 'en' && (
        <button type="button" class="button" onClick={suggest}>
          {t('suggest')}
        </button>
      )}
      <button type="submit" form="translation" class="button primary">
        {busy && <span class="spinner" />}
        {t('editor.save')}
      </button>
    </>
  );

  return (
    <Dialog title={t('editor.title')} actions={actions} onDismiss={onClose}>
      <form id="translation" class="translation-form" onSubmit={save}>
        {candidates.length > 1 ? (
          <Select
            label={t('editor.which')}
            value={id}
            options={candidates.map((own) => ({ id: own.id, name: own.id }))}
            onChange={choose}
          />
        ) : (
          <p class="note">{id}</p>
        )}
        <p>
          <span class="note">{t('source')}</span>
          <br />
          <bdi lang="en">{source}</bdi>
        </p>
        <Field label={t('text')} fault={fault}>
          {(control) => (
            <textarea
              {...control}
              autofocus
              rows={3}
              dir="auto"
              value={resource}
              onInput={(event) => setDraft(event.currentTarget.value)}
            />
          )}
        </Field>
        {placeholders.length > 0 && <p class="note">{t('placeholders', { names: placeholders.join(' ') })}</p>}
      </form>
    </Dialog>
  );
}
