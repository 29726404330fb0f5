import { Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { type Choice, SearchMultiSelect } from '../../components/fields/SearchSelect.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { productChoices } from '../catalog/product-choices.ts';
import { useClassOptions } from '../catalog/use-catalog.ts';

type Named = { id: number; name: string };

interface Props {
  /** The products that the campaign has at the start. */
  saved: Named[];
  value?: number[];
  onChange(ids: number[]): void;
  error?: ReactNode;
}

const PAGE_SIZE = 1000;

async function productsOfClass(brand: string, classOfGoodsID: number, offset = 0): Promise<Named[]> {
  const { list, total } = await api.get('/v1/products', { query: { brand, classOfGoodsID, offset, limit: PAGE_SIZE } });
  const next = offset + PAGE_SIZE;
  return next < total ? [...list, ...(await productsOfClass(brand, classOfGoodsID, next))] : list;
}

/** Chooses products one by one, or a whole class of goods at once. */
export function CampaignProducts({ saved, value = [], ...input }: Props): ReactNode {
  const t = useT('campaigns');
  const { slug: brand } = useBrand();
  const { run, running } = useAction(t);
  const classes = useClassOptions();
  const [added, setAdded] = useState<Named[]>([]);

  const addClass = (id: string | null): Promise<boolean> =>
    run(() => productsOfClass(brand, Number(id)), {
      onSuccess(products) {
        setAdded(products);
        input.onChange([...new Set([...value, ...products.map((product) => product.id)])]);
      },
    });

  const known = [...saved, ...added].map(({ id, name }): Choice => ({ id, label: name }));
  return (
    <>
      <SearchMultiSelect label={t('products')} search={productChoices({ brand })} {...{ known, value }} {...input} />
      {classes.length > 0 && (
        <Select
          label={t('addClass')}
          placeholder={t('typeToSearch')}
          searchable
          limit={200}
          data={classes}
          value={null}
          readOnly={running}
          onChange={addClass}
        />
      )}
    </>
  );
}
