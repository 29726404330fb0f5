import { sql } from 'kysely';
import type { Identity } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { batches } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput } from '../../platform/problem.ts';
import { getTranslation } from './find-translations.ts';
import { flawOf } from './placeholders.ts';
import { FLAWS, type Place, type Translation } from './schemas.ts';

export interface Editor {
  author: Pick<Identity, 'userId'>;
  brandId: number;
}

export interface NewText {
  of: Translation;
  /** Null removes the edit. */
  text: string | null;
}

const rowOf = (brandId: number, { of, text }: NewText, byMachine: boolean) => ({
  brandId,
  bundle: of.bundleName,
  language: of.language,
  key: of.resourcekey,
  text: text ?? '',
  byMachine,
});

/** The shipped text is never stored as an edit, so that it follows later releases again. */
export async function storeTexts(tx: Tx, brandId: number, texts: NewText[]): Promise<void> {
  const isEdit = ({ of, text }: NewText): boolean => text !== null && text !== of.shipped;
  for (const batch of batches(texts.filter(isEdit))) {
    await tx
      .insertInto('translations')
      .values(batch.map((text) => rowOf(brandId, text, false)))
      .onConflict((conflict) =>
        conflict
          .columns(['brandId', 'bundle', 'language', 'key'])
          .doUpdateSet((row) => ({ text: row.ref('excluded.text'), byMachine: false })),
      )
      .execute();
  }
  const restored = texts.filter((text) => !isEdit(text)).map(({ of }) => `${of.language} ${of.id}`);
  if (restored.length === 0) return;
  await tx
    .deleteFrom('translations')
    .where('brandId', '=', brandId)
    .where(sql<boolean>`language || ' ' || bundle || ':' || key = any(${restored}::text[])`)
    .execute();
}

/** A text that somebody has saved while the service was at work stays. */
export async function storeMachineTexts(tx: Tx, brandId: number, texts: NewText[]): Promise<void> {
  await tx
    .insertInto('translations')
    .values(texts.map((text) => rowOf(brandId, text, true)))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const logEdit = (
  tx: Tx,
  { author, brandId }: Editor,
  action: Change['action'],
  fields: string[],
  now: Date,
): Promise<void> => logChanges(tx, author, [{ entity: 'TRANSLATION', action, fields, brandId }], now);

/** Without a text, the shipped one applies again. */
export async function editTranslation(
  tx: Tx,
  editor: Editor,
  place: Place,
  text: string | null,
  now: Date,
): Promise<Translation> {
  const before = await getTranslation(tx, editor.brandId, place);
  const flaw = text === null ? undefined : flawOf(text, before);
  if (flaw) {
    const detail = `The text ${FLAWS[flaw]}. Its placeholders: ${before.placeholders.join(', ') || 'none'}.`;
    throw invalidInput([{ pointer: '/resource', code: flaw, detail }]);
  }
  await storeTexts(tx, editor.brandId, [{ of: before, text }]);
  const after = await getTranslation(tx, editor.brandId, place);
  if (after.resource !== before.resource) {
    await logEdit(tx, editor, text === null ? 'RESTORED' : 'UPDATED', [`${after.id} (${after.language})`], now);
  }
  return after;
}
