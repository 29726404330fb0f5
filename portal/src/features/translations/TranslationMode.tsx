import { Button, NativeSelect, Switch } from '@mantine/core';
import { useLocation } from '@tanstack/react-router';
import i18next, { type PostProcessorModule } from 'i18next';
import { type ReactNode, useEffect, useState } from 'react';
import type { Mode } from '../../../../widget/src/translation-mode/asked-mode.ts';
import { onSwitchKey, pickTexts } from '../../../../widget/src/translation-mode/pick-texts.ts';
import { ShownTexts, type TextPlace } from '../../../../widget/src/translation-mode/shown-texts.ts';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { resumeSession, useBrand, useOptionalSession } from '../../app/session.ts';
import { languageOptions } from '../../lib/languages.ts';
import { renewTexts, setLanguage, useLanguage, useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { mayLeave, restartAt } from '../../lib/unsaved.ts';
import { TextDialog, type Translation } from './TextDialog.tsx';

function watchTexts(shown: ShownTexts): void {
  const processor: PostProcessorModule = {
    type: 'postProcessor',
    name: 'translationMode',
    process(text, _keys, { i18nResolved }) {
      const { res, usedNS, exactUsedKey } = i18nResolved as { res?: string; usedNS: string; exactUsedKey: string };
      return res === undefined ? text : shown.show(text, { bundleName: usedNS, key: exactUsedKey });
    },
  };
  i18next.use(processor);
  Object.assign(i18next.options, { postProcess: processor.name, postProcessPassResolved: true });
  void renewTexts();
}

async function findTexts(brand: string, language: string, places: TextPlace[]): Promise<Translation[]> {
  const answers = await Promise.all(
    places.map((place) => api.get('/v1/admin/properties', { query: { brand, language, ...place } })),
  );
  // A menu label and its page's title may be one text.
  return [...new Map(answers.flatMap(({ items }) => items).map((item) => [item.id, item])).values()];
}

function Bar({ mode }: { mode: Mode }): ReactNode {
  const t = useT('translations');
  const { slug: brand } = useBrand();
  const language = useLanguage();
  const path = useLocation({ select: ({ pathname }) => pathname });
  const overview = useGet('/v1/translations/overview', { query: { brand } }).data;
  const [shown] = useState(() => new ShownTexts(mode));
  const [picking, setPicking] = useState(true);
  const [[first, ...others], setCandidates] = useState<Translation[]>([]);

  useEffect(() => watchTexts(shown), [shown]);
  useEffect(() => onSwitchKey(() => setPicking((on) => !on)), []);
  useEffect(() => {
    if (!picking || first) return;
    return pickTexts(shown, (places) => findTexts(brand, language, places).then(setCandidates, toast.failure));
  }, [shown, picking, first, brand, language]);

  if (first) {
    const machineTranslation = overview?.machineTranslation ?? false;
    return <TextDialog candidates={[first, ...others]} {...{ machineTranslation }} onClose={() => setCandidates([])} />;
  }
  return (
    <section className="translation-bar" aria-label={t('mode')}>
      <b>{t('mode')}</b>
      <Switch label={t('mode.pick')} checked={picking} onChange={() => setPicking(!picking)} />
      <NativeSelect
        size="xs"
        aria-label={t('mode.language')}
        data={languageOptions(overview?.languages ?? [language])}
        value={language}
        onChange={(event) => setLanguage(event.currentTarget.value)}
      />
      <Button
        variant="default"
        size="xs"
        ms="auto"
        onClick={async () => (await mayLeave()) && restartAt(`/portal${path}`)}
      >
        {t('mode.leave')}
      </Button>
    </section>
  );
}

/** Anyone who may not edit texts gets the usual portal. */
export default function TranslationMode({ mode }: { mode: Mode }): ReactNode {
  // A public page does not look for a session by itself.
  useEffect(() => void resumeSession().catch(toast.failure), []);
  return useOptionalSession()?.permissions.includes('content.write') && <Bar mode={mode} />;
}
