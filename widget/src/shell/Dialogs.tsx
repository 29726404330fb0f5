import type { VNode } from 'preact';
import { lazy } from '../ui/lazy.tsx';
import { useWidget } from '../widget.ts';

const DIALOGS = {
  filters: lazy(async () => (await import('../search/FiltersDialog.tsx')).FiltersDialog),
  products: lazy(async () => (await import('../products/ProductsDialog.tsx')).ProductsDialog),
  contact: lazy(async () => (await import('../forms/ContactDialog.tsx')).ContactDialog),
  register: lazy(async () => (await import('../forms/RegisterDialog.tsx')).RegisterDialog),
  consent: lazy(async () => (await import('../consent/ConsentDialog.tsx')).ConsentDialog),
};

export function Dialogs(): VNode | null {
  const { dialog } = useWidget();
  const Open = dialog && DIALOGS[dialog];
  return Open ? <Open /> : null;
}
