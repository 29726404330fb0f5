import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ClassOfGoods } from '../api.ts';
import { Picture } from '../ui/Picture.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';

interface Props {
  /** The chosen class of each level, from the top. */
  trail: ClassOfGoods[];
  onChange(trail: ClassOfGoods[]): void;
}

export function ClassPicker({ trail, onChange }: Props): VNode | null {
  const { widget, t } = useWidget();
  const crumbs = useRef<HTMLElement>(null);
  const classes = useAnswer('/v1/consumer/product/classofgoods', widget.scope).answer?.list ?? [];
  const below = classes.filter(({ parentID }) => parentID === (trail.at(-1)?.id ?? null));
  if (classes.length === 0) return null;

  function descend(group: ClassOfGoods): void {
    onChange([...trail, group]);
    // The pressed tile is about to go.
    crumbs.current?.focus();
  }

  return (
    <div class="stack">
      <nav class="crumbs" ref={crumbs} tabIndex={-1} aria-label={t('products.changeClass')}>
        {[t('products.all'), ...trail.map(({ name }) => name)].map((name, depth) => (
          <button
            key={depth}
            type="button"
            aria-current={depth === trail.length}
            onClick={() => onChange(trail.slice(0, depth))}
          >
            {name}
          </button>
        ))}
      </nav>
      {below.length > 0 && (
        <div class="classes">
          {below.map((group) => (
            <button key={group.id} type="button" class="button" onClick={() => descend(group)}>
              <Picture source={group.image} />
              {group.name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
