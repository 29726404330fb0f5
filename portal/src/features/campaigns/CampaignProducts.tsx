import { Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { type Choice, SearchMultiSelect } from '../../components/fields/SearchSelect.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { productChoices } from '../catalog/product-choices.ts';
import { useClassOptions } from '../catalog/use-catalog.ts';
import type { SectionProps } from './campaign-values.ts';

const PAGE_SIZE = 1000;

async function productsOfClass(brand: string, classOfGoodsID: number, offset = 0): Promise<Choice[]> {
  const { list, total } = await api.get('/v1/products', { query: { brand, classOfGoodsID, offset, limit: PAGE_SIZE } });
  const [choices, next] = [list.map(({ id, name }) => ({ id, label: name })), offset + PAGE_SIZE];
  return next < total ? [...choices, ...(await productsOfClass(brand, classOfGoodsID, next))] : choices;
}

/** Chooses products one by one, or a whole class of goods at once. */
export function CampaignProducts({ form }: SectionProps): ReactNode {
  const t = useT('campaigns');
  const { slug: brand } = useBrand();
  const { run, running } = useAction(t);
  const classes = useClassOptions();
  const [names] = useState(new Map<number, string>());
  const { products } = form.values;
  const ids = products.map(({ id }) => id);

  function remember(choices: Choice[]): Choice[] {
    for (const { id, label } of choices) names.set(id, label);
    return choices;
  }

  function choose(chosen: number[]): void {
    const rowOf = (id: number) =>
      products.find((product) => product.id === id) ?? {
        id,
        name: names.get(id) ?? '',
        kit: false,
        amount: '',
        gift: '',
      };
    form.setFieldValue('products', [...new Set(chosen)].map(rowOf));
  }

  const addClass = (id: string | null): Promise<boolean> =>
    run(() => productsOfClass(brand, Number(id)), {
      onSuccess: (choices) => choose([...ids, ...remember(choices).map((choice) => choice.id)]),
    });

  return (
    <>
      <SearchMultiSelect
        {...form.getInputProps('products')}
        label={t('products')}
        search={async (q) => remember(await productChoices({ brand })(q))}
        known={products.map(({ id, name }) => ({ id, label: name }))}
        value={ids}
        onChange={choose}
      />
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
