import type { Config } from '../../config.ts';
import { brandMail, type MailContent } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { findRemarks } from '../import-runs/remarks.ts';
import type { Run } from '../import-runs/tables.ts';
import { wordFailure } from '../store-import/notes.ts';

const COUNTS = ['created', 'updated', 'unchanged', 'removed', 'rejected', 'warnings'] as const;
const ROWS_QUOTED = 10;

async function describeRun(tx: Tx, config: Config, run: Run, wanted: string): Promise<MailContent> {
  const { id, name, result, failure } = run;
  const { language, text } = await loadTexts(tx, run.brandId, 'mail-imports', wanted);
  const frame = {
    language,
    action: { label: text('action'), url: portalUrl(config, `imports/${id}`) },
    closing: text('closing'),
  };
  if (failure || !result) {
    const intro = `${text('failed.intro', { name })} ${wordFailure(failure?.code ?? '', language)}`;
    return { ...frame, subject: text('failed.subject', { name }), intro, facts: [], quote: failure?.detail };
  }
  const rejected = await findRemarks(tx, id, { kind: 'REJECTED', sortOrder: 'ROW_ASC', language }).page(0, ROWS_QUOTED);
  const lines = rejected.map(({ row, reason }) => text('row', { row: row ?? '', reason }));
  return {
    ...frame,
    subject: text(result.rejected > 0 ? 'rejected.subject' : 'done.subject', { name }),
    intro: text('done.intro', { name }),
    facts: COUNTS.map((count) => [text(count), result[count].toLocaleString(language)]),
    quote: [...lines, ...(result.rejected > lines.length ? ['…'] : [])].join('\n'),
  };
}

/** Tells a saved import's recipients how its run ended. */
export async function mailReport(tx: Tx, config: Config, run: Run, now: Date): Promise<void> {
  const saved = await tx.selectFrom('savedImports').selectAll().where('id', '=', run.savedImportId).executeTakeFirst();
  if (!saved) return;
  const brand = await brandById(tx, run.brandId);
  const content = await describeRun(tx, config, run, saved.language);
  const mail = brandMail(config, brand, await loadSettings(tx, brand.id), content);
  for (const to of new Set(saved.recipients.map((address) => address.toLowerCase()))) {
    await queueMail(tx, `saved-import:${saved.id}`, { ...mail, to }, now);
  }
}
