import type { VNode } from 'preact';
import type { ListedStore } from '../api.ts';
import { Field } from '../ui/Field.tsx';
import { webUrl } from '../ui/urls.ts';
import { useWidget } from '../widget.ts';

/** Hands the visitor's address and the installer's number to the brand's savings calculator. */
export function SavingsBox({ store, url }: { store: ListedStore; url: string }): VNode {
  const { t } = useWidget();

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const calculator = webUrl(url);
    calculator?.searchParams.set('erpnumber', store.erpnumber ?? '');
    calculator?.searchParams.set('address', `${new FormData(event.target as HTMLFormElement).get('address')}`.trim());
    if (calculator) window.open(calculator, '_blank', 'noopener');
  }

  return (
    <form class="savings stack" onSubmit={open}>
      <h4>{t('savings.title')}</h4>
      <div class="row">
        <Field label={t('savings.address')}>
          {(control) => <input {...control} name="address" autocomplete="street-address" required maxLength={200} />}
        </Field>
        <button type="submit" class="button primary">
          {t('savings.go')}
        </button>
      </div>
    </form>
  );
}
