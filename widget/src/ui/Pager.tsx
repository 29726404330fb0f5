import type { VNode } from 'preact';
import { useWidget } from '../widget.ts';
import { Icon } from './Icon.tsx';
import { NEXT, PREVIOUS } from './icons.ts';

interface Props {
  /** Counted from 0. */
  page: number;
  pages: number;
  onTurn(page: number): void;
}

export function Pager({ page, pages, onTurn }: Props): VNode | null {
  const { t } = useWidget();
  if (pages < 2) return null;

  // A `disabled` button would drop the keyboard's focus on reaching the last page.
  const button = (label: string, icon: string, target: number): VNode => {
    const exists = target >= 0 && target < pages;
    return (
      <button
        type="button"
        class="button round"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onTurn(target)}
      >
        <Icon path={icon} />
      </button>
    );
  };
  return (
    <div class="pager">
      {button(t('page.previous'), PREVIOUS, page - 1)}
      {t('page.position', { page: page + 1, pages })}
      {button(t('page.next'), NEXT, page + 1)}
    </div>
  );
}
