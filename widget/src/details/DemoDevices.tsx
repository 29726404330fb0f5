import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ListedStore } from '../api.ts';
import { Icon } from '../ui/Icon.tsx';
import { NEXT, PREVIOUS } from '../ui/icons.ts';
import { Picture } from '../ui/Picture.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { Rating } from './Rating.tsx';

export function DemoDevices({ store }: { store: ListedStore }): VNode {
  const { widget, t } = useWidget();
  const track = useRef<HTMLUListElement>(null);
  const { answer, failed } = useAnswer('/v1/consumer/trader/{id}', { ...widget.scope, id: store.orgunitID });

  function slide(pages: number): void {
    const forward = track.current?.matches(':dir(rtl)') ? -1 : 1;
    track.current?.scrollBy({ left: pages * forward * track.current.clientWidth });
  }

  return (
    <div class="carousel">
      <h4>{t('demo.title')}</h4>
      <button type="button" class="button round" aria-label={t('demo.previous')} onClick={() => slide(-1)}>
        <Icon path={PREVIOUS} />
      </button>
      <button type="button" class="button round" aria-label={t('demo.next')} onClick={() => slide(1)}>
        <Icon path={NEXT} />
      </button>
      {failed && <p class="problem">{t('problem.general')}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul ref={track} tabIndex={0} aria-label={t('demo.title')}>
        {answer?.demoDevices.map(({ id, name, image, rating }) => (
          <li key={id}>
            <Picture source={image} />
            <b>{name}</b>
            {rating.count > 0 && <Rating {...rating} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
