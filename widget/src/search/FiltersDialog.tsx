import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Filters } from '../state.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { TermChips } from '../ui/TermChips.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { changeFilters, criteriaOf } from './run-search.ts';

const NONE: Filters = { q: '', demoReady: false, category: [], service: [], tier: [] };
const TYPING_PAUSE_MS = 200;

export function FiltersDialog(): VNode {
  const { widget, t, locator, filters, area } = useWidget();
  const [draft, setDraft] = useState(filters);
  const change = (part: Filters): void => setDraft({ ...draft, ...part });
  const preview = area !== undefined && {
    ...widget.scope,
    ...criteriaOf({ ...widget.state, filters: draft }),
    limit: 0,
  };
  const count = useAnswer('/v1/consumer/trader', preview, TYPING_PAUSE_MS).answer?.total;

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    widget.set({ dialog: undefined });
    void changeFilters(widget, { ...draft, q: draft.q?.trim() });
  }

  const actions = (
    <>
      <button type="button" class="link" onClick={() => change(NONE)}>
        {t('filter.clear')}
      </button>
      <button type="submit" form="filters" class="button primary">
        {count === undefined ? t('filter.apply') : t('filter.show', { count })}
      </button>
    </>
  );
  return (
    <Dialog title={t('filter.more')} actions={actions}>
      <form id="filters" onSubmit={apply}>
        <Field label={t('filter.words')}>
          {(control) => (
            <input
              {...control}
              maxLength={100}
              value={draft.q ?? ''}
              onInput={(event) => change({ q: event.currentTarget.value })}
            />
          )}
        </Field>
      </form>
      {locator.hasDemoDevices && (
        <Checkbox checked={draft.demoReady} onChange={(demoReady) => change({ demoReady })}>
          {t('filter.demoReady')}
        </Checkbox>
      )}
      <TermChips
        legend={t('filter.tier')}
        terms={locator.tiers}
        chosen={draft.tier}
        onChange={(tier) => change({ tier })}
      />
      <TermChips
        legend={t('filter.category')}
        terms={locator.categories}
        chosen={draft.category}
        onChange={(category) => change({ category })}
      />
      <TermChips
        legend={t('filter.service')}
        terms={locator.services}
        chosen={draft.service}
        onChange={(service) => change({ service })}
      />
    </Dialog>
  );
}
