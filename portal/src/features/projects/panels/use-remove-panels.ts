import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useScans } from '../../scanning/scan-queue.ts';
import { changePanels, type PanelChange } from '../project.ts';

export type RemovePanels = (
  selector: NonNullable<PanelChange['remove']>[number],
  name: string,
  count: number,
) => unknown;

export function useRemovePanels(projectID: number): RemovePanels {
  const t = useT('projects');
  const { run } = useAction(t);
  const { queue } = useScans(projectID);
  return (selector, name, count) =>
    run(() => changePanels(projectID, { remove: [selector] }), {
      confirm: {
        title: t('removePanels', { panels: t('panelCount', { count }) }),
        text: name,
        confirmLabel: t('remove'),
        danger: true,
      },
      onSuccess: () => queue.forgetLatest(),
    });
}
