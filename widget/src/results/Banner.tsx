import type { VNode } from 'preact';
import { useWidget, type WidgetView } from '../widget.ts';

function messageOf({ t, busy, choices, result, area }: WidgetView): [headline?: string, detail?: string] {
  if (busy) return [t(`results.${busy}`)];
  if (choices) return [t('results.choose')];
  if (!result) return [];
  if (result.total === 0) return [t('results.none'), t('results.noneHint')];
  const where = area?.bounds ? t('results.inArea') : area?.isVisitor ? t('results.nearYou') : area?.label;
  return [t('results.count', { count: result.total }), where];
}

/** Its live regions are always there, or a screen reader would miss their first message. */
export function Banner(): VNode {
  const view = useWidget();
  const [headline, detail] = messageOf(view);
  return (
    <>
      <div role="alert">{view.problem && <p class="problem">{view.t(view.problem)}</p>}</div>
      <div class="banner" role="status">
        {view.busy && <span class="spinner" />}
        {headline && <b>{headline}</b>}
        {detail && <span> {detail}</span>}
      </div>
    </>
  );
}
