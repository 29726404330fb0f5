import { confirm, openQuestion } from '../lib/confirm.ts';
import { commonText } from '../lib/texts.ts';
import { hasUnsavedChanges, restartAt } from '../lib/unsaved.ts';

/** The entry script's name has a hash of the whole build. */
const buildOf = (page: Document): string | null | undefined =>
  page.querySelector('script[type=module]')?.getAttribute('src');

let declined: string | undefined;

/** Offers a newer build of the portal, once, unless the running one has just failed. */
export async function checkForUpdate({ insist = false }: { insist?: boolean } = {}): Promise<void> {
  const page = await fetch('/portal/')
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');
  const latest = buildOf(new DOMParser().parseFromString(page, 'text/html'));
  if (!latest || latest === buildOf(document) || openQuestion.get() || (latest === declined && !insist)) return;
  declined = latest;
  const agreed = await confirm({
    title: commonText('update.title'),
    text: commonText(hasUnsavedChanges() ? 'update.unsaved' : 'update.text'),
    confirmLabel: commonText('update.confirm'),
    cancelLabel: commonText('update.later'),
  });
  if (agreed) restartAt();
}
