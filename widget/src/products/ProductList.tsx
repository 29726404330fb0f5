import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Product } from '../api.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Pager } from '../ui/Pager.tsx';
import { Picture } from '../ui/Picture.tsx';
import { useLoad } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { findProducts } from './find-products.ts';

const PAGE_SIZE = 10;
const TYPING_PAUSE_MS = 200;

interface Props {
  q: string;
  classOfGoodsID?: number;
  chosen: number[] | 'all';
  onToggle(product: Product): void;
}

export function ProductList({ q, classOfGoodsID, chosen, onToggle }: Props): VNode {
  const { widget, t } = useWidget();
  const listing = `${classOfGoodsID} ${q}`;
  const [turned, setTurned] = useState({ listing, page: 0 });
  const page = turned.listing === listing ? turned.page : 0;
  const search = { q: q || undefined, classOfGoodsID, offset: page * PAGE_SIZE, limit: PAGE_SIZE };
  const { answer, failed } = useLoad(search, (signal) => findProducts(widget, search, signal), q ? TYPING_PAUSE_MS : 0);

  if (failed)
    return (
      <p class="problem" role="alert">
        {t('problem.general')}
      </p>
    );
  if (!answer) return <span class="spinner" />;
  if (answer.total === 0)
    return (
      <p class="empty note" role="status">
        {t('products.none')}
      </p>
    );
  return (
    <div>
      <ul class="products">
        {answer.list.map((product) => (
          <li key={product.id}>
            <Checkbox
              checked={chosen === 'all' || chosen.includes(product.id)}
              onChange={chosen === 'all' ? undefined : () => onToggle(product)}
            >
              <Picture source={product.image} />
              <span>
                {product.name}
                <small>{product.articleNumber}</small>
              </span>
            </Checkbox>
          </li>
        ))}
      </ul>
      <Pager
        page={page}
        pages={Math.ceil(answer.total / PAGE_SIZE)}
        onTurn={(next) => setTurned({ listing, page: next })}
      />
    </div>
  );
}
