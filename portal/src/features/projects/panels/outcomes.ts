import type { Translate } from '../../../lib/texts.ts';
import { toast } from '../../../lib/toast.ts';
import type { PanelResult } from '../project.ts';

/** Says what was added, and what the user should know about it. */
export function tellOutcomes(t: Translate, results: PanelResult[]): void {
  const sum = (share: (result: PanelResult) => number): number => results.reduce((all, own) => all + share(own), 0);
  const added = sum((result) => result.added);
  const repeated = sum(({ outcome }) => Number(outcome === 'REPEATED'));
  const prefix = results.find(({ removedPrefix }) => removedPrefix)?.removedPrefix;
  if (added > 0) toast.success(t('added', { panels: t('panelCount', { count: added }) }));
  if (repeated > 0) toast.warning(t(results.length > 1 ? 'repeatedSome' : 'repeatedAll', { number: repeated }));
  if (prefix) toast.warning(t('prefixRemoved', { prefix }));
}
