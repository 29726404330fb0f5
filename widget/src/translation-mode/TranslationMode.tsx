import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SERVER } from '../api.ts';
import { LanguageOptions } from '../hosted/LanguageSwitch.tsx';
import { changeLanguage } from '../shell/settings.ts';
import { type Translate, translator } from '../texts.ts';
import { addStyles } from '../ui/styles.ts';
import { useAnswer, useLoad } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import type { Mode } from './asked-mode.ts';
import { renewTexts, watchTexts } from './live-texts.ts';
import { onSwitchKey, pickTexts } from './pick-texts.ts';
import { EDITOR_BUNDLE, ShownTexts, type TextPlace } from './shown-texts.ts';
import { asStaff, type Overview, type Translation } from './staff-api.ts';
import { TextEditor } from './TextEditor.tsx';
import css from './translation-mode.css?inline';

addStyles(css);

function Tools({ t, mode, overview }: { t: Translate<string>; mode: Mode; overview: Overview }): VNode {
  const { widget, locator, language } = useWidget();
  const [shown] = useState(() => new ShownTexts(mode));
  const [picking, setPicking] = useState(true);
  const [[first, ...others], setCandidates] = useState<Translation[]>([]);
  const fail = (): void => widget.set({ problem: 'problem.general' });

  async function open(places: TextPlace[]): Promise<void> {
    const query = { brand: locator.brand.slug, language };
    const found = await Promise.all(
      places.map((place) => asStaff<{ items: Translation[] }>('GET', '/v1/admin/properties', { ...query, ...place })),
    );
    setCandidates(found.flatMap(({ items }) => items));
  }

  useEffect(() => {
    watchTexts(shown);
    widget.set({ texts: { ...widget.state.texts } });
    renewTexts(widget).catch(fail);
  }, [language]);
  useEffect(() => onSwitchKey(() => setPicking((on) => !on)), []);
  useEffect(
    () => (picking && !first ? pickTexts(shown, (places) => open(places).catch(fail)) : undefined),
    [picking, first, language],
  );

  return (
    <>
      <label class="check">
        <input type="checkbox" checked={picking} onChange={() => setPicking(!picking)} />
        {t('mode.pick')}
      </label>
      <select
        aria-label={t('mode.language')}
        value={language}
        onChange={(event) => changeLanguage(widget, event.currentTarget.value)}
      >
        <LanguageOptions languages={overview.languages} />
      </select>
      {first && (
        <TextEditor
          t={t}
          candidates={[first, ...others]}
          machineTranslation={overview.machineTranslation}
          onClose={() => setCandidates([])}
        />
      )}
    </>
  );
}

/** The bar under the hosted locator. For anyone who may not edit the brand's texts, it only points to the portal. */
export function TranslationMode({ mode }: { mode: Mode }): VNode | null {
  const { widget, locator, locale } = useWidget();
  const brand = locator.brand.slug;
  const [bundle] = useState({ ...widget.scope, bundleName: EDITOR_BUNDLE });
  const { answer: texts } = useAnswer('/v1/resource/bundle/{bundleName}', bundle);
  const access = useLoad(brand, () => asStaff<Overview>('GET', '/v1/translations/overview', { brand }));
  if (!texts) return null;

  const t = translator(texts, locale, EDITOR_BUNDLE);
  return (
    <section class="translation-bar" aria-label={t('mode')}>
      <b>{t('mode')}</b>
      {access.answer && <Tools t={t} mode={mode} overview={access.answer} />}
      {access.failed && <a href={`${SERVER}portal/translations?brand=${brand}`}>{t('mode.signIn')}</a>}
      <a class="leave" href={location.pathname}>
        {t('mode.leave')}
      </a>
    </section>
  );
}
