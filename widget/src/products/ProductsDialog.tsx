import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassOfGoods, Product } from '../api.ts';
import { changeFilters } from '../search/run-search.ts';
import type { Filters } from '../state.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { addStyles } from '../ui/styles.ts';
import { toggled } from '../ui/TermChips.tsx';
import { useWidget } from '../widget.ts';
import { ClassPicker } from './ClassPicker.tsx';
import { ProductList } from './ProductList.tsx';
import css from './products.css?inline';

addStyles(css);

const LONGEST_LABEL = 50;
const MOST_PRODUCTS = 100;

const shorten = (text: string): string => (text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text);

export function ProductsDialog(): VNode {
  const { widget, t, locator, filters, productLabel } = useWidget();
  const [q, setQ] = useState('');
  const [trail, setTrail] = useState<ClassOfGoods[]>([]);
  const [wholeClass, setWholeClass] = useState(false);
  const [chosen, setChosen] = useState(filters.productID ?? []);
  const [names, setNames] = useState<Record<number, string>>({});
  const [demoReady, setDemoReady] = useState(filters.demoReady);
  const [touched, setTouched] = useState(false);
  const group = q.trim() ? undefined : trail.at(-1);
  const all = wholeClass && group;

  function finish(choice: Filters, label?: string): void {
    widget.set({ dialog: undefined, productLabel: label && shorten(label) });
    void changeFilters(widget, { product: undefined, productID: [], classOfGoodsID: [], demoReady, ...choice });
  }

  function apply(): void {
    const named = chosen.every((id) => names[id])
      ? chosen.map((id) => names[id]).join(', ')
      : t('products.count', { count: chosen.length });
    if (all) finish({ classOfGoodsID: [all.id] }, all.name);
    else if (touched) finish({ productID: chosen }, named);
    else finish({ ...filters, demoReady }, productLabel);
  }

  function toggle({ id, name }: Product): void {
    setChosen(toggled(chosen, id).slice(-MOST_PRODUCTS));
    setNames({ ...names, [id]: name });
    setTouched(true);
  }

  const actions = (
    <>
      <button type="button" class="link" onClick={() => finish({ demoReady: false })}>
        {t('filter.clear')}
      </button>
      <button type="button" class="button primary" onClick={apply}>
        {t('filter.apply')}
      </button>
    </>
  );
  return (
    <Dialog title={t('products.title')} actions={actions}>
      <Field label={t('products.search')}>
        {(control) => (
          <input {...control} maxLength={100} value={q} onInput={(event) => setQ(event.currentTarget.value)} />
        )}
      </Field>
      {locator.hasDemoDevices && (
        <Checkbox checked={demoReady} onChange={setDemoReady}>
          {t('filter.demoReady')}
        </Checkbox>
      )}
      {!q.trim() && <ClassPicker trail={trail} onChange={setTrail} />}
      {group && (
        <Checkbox checked={wholeClass} onChange={setWholeClass}>
          <b>{t('products.selectAll', { name: group.name })}</b>
        </Checkbox>
      )}
      <ProductList q={q.trim()} classOfGoodsID={group?.id} chosen={all ? 'all' : chosen} onToggle={toggle} />
    </Dialog>
  );
}
