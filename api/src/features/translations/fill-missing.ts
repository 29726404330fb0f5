import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Editor, logEdit, storeMachineTexts } from './edit-translations.ts';
import { findTranslations } from './find-translations.ts';
import { translateByMachine } from './machine-translation.ts';
import { flawOf } from './placeholders.ts';
import { type FillReport, type FillRequest, MACHINE_BATCH } from './schemas.ts';

/** Translates and stores the next missing texts. The caller repeats it, and can stop at any time without loss. */
export async function fillMissing(platform: Platform, editor: Editor, request: FillRequest): Promise<FillReport> {
  const { db, clock } = platform;
  const { language, offset, ...selection } = request;
  const criteria = { ...selection, languages: [language], status: 'MISSING' } as const;
  const missing = (await findTranslations(db, editor.brandId, criteria)).slice(offset);
  const batch = missing.slice(0, MACHINE_BATCH);
  const sources = batch.map(({ source }) => source);
  const answers = await translateByMachine(platform, sources, { from: 'en', to: language });
  const texts = batch.flatMap((of, index) => {
    const text = answers[index];
    return text && !flawOf(text, of) ? { of, text } : [];
  });
  const remaining = missing.length - batch.length;

  if (texts.length > 0) {
    await inTransaction(db, async (tx) => {
      await storeMachineTexts(tx, editor.brandId, texts);
      await logEdit(
        tx,
        editor,
        'CREATED',
        [...new Set(texts.map(({ of }) => `${of.bundleName} (${language})`))],
        clock(),
      );
    });
  }
  return { translated: texts.length, failed: batch.length - texts.length, remaining };
}
