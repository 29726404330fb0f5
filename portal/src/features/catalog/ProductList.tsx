import { IconArchive, IconArchiveOff, IconPackage, IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Goods } from './Goods.tsx';
import { ProductDialog } from './ProductDialog.tsx';
import { type Product, useClassOptions, useFamilies } from './use-catalog.ts';

/** The brand's products, or those of one campaign. */
export function ProductList({ campaignID }: { campaignID?: number }): ReactNode {
  const t = useT('catalog');
  const format = useFormat();
  const mayChange = useCan()('products.write');
  const { run } = useAction(t);
  const [editing, setEditing] = useState<Product>();

  const toggleArchived = ({ id, archived }: Product): Promise<boolean> =>
    run(() => api.patch('/v1/products/{id}', { path: { id }, body: { archived: !archived } }), {
      success: t(archived ? 'restored' : 'archived'),
    });

  const remove = ({ id, name }: Product): Promise<boolean> =>
    run(() => api.delete('/v1/products/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), text: t('delete.text'), confirmLabel: t('delete'), danger: true },
      success: t('deleted', { name }),
    });

  const actions = (product: Product) => [
    { label: t('edit'), icon: IconPencil, run: () => setEditing(product) },
    {
      label: t(product.archived ? 'restore' : 'archive'),
      icon: product.archived ? IconArchiveOff : IconArchive,
      run: () => toggleArchived(product),
    },
    { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(product) },
  ];

  return (
    <>
      <DataList
        path="/v1/products"
        query={{ campaignID }}
        label={t('nav.products')}
        search={t('searchHint')}
        defaultSort="NAME_ASC"
        empty={{ icon: IconPackage, title: t('empty.title'), text: mayChange && t('empty.text') }}
        columns={[
          {
            header: t('field.name'),
            sort: 'NAME',
            cell: ({ name, image, classPath }) => <Goods name={name} image={image} detail={classPath} />,
          },
          { header: t('field.family'), sort: 'FAMILY', cell: ({ family }) => family ?? NO_VALUE },
          { header: t('field.watts'), sort: 'WATTS', cell: ({ watts }) => format.number(watts) },
          {
            header: t('field.articleNumber'),
            sort: 'ARTICLE_NUMBER',
            cell: ({ articleNumber }) => articleNumber ?? NO_VALUE,
          },
          { header: t('field.ean'), sort: 'EAN', cell: ({ ean }) => ean ?? NO_VALUE },
        ]}
        filters={[
          { name: 'classOfGoodsID', label: t('field.classOfGoodsID'), type: 'select', options: useClassOptions() },
          {
            name: 'family',
            label: t('field.family'),
            type: 'select',
            options: useFamilies().map((value) => ({ value, label: value })),
          },
          mayChange && { name: 'archived', label: t('onlyArchived'), type: 'flag' },
        ]}
        onRowClick={mayChange ? setEditing : undefined}
        rowActions={mayChange ? actions : undefined}
      />
      {editing && <ProductDialog product={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
