import './catalog.css';
import { Anchor, Breadcrumbs, Button, Group, Text } from '@mantine/core';
import { IconCategory, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useCan } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useAction } from '../../lib/use-action.ts';
import { ClassDialog } from './ClassDialog.tsx';
import { Goods } from './Goods.tsx';
import { type GoodsClass, lineOf } from './use-catalog.ts';

const linkTo = (id?: number) => ({
  to: '/products',
  search: { tab: 'classes', ...(id && { class: `${id}` }) },
  activeOptions: { exact: true },
});

/** One level of the tree at a time, with the way back above it. */
export function ClassTree({ classes }: { classes: GoodsClass[] }): ReactNode {
  const t = useT('catalog');
  const format = useFormat();
  const mayChange = useCan()('products.write');
  const { run } = useAction(t);
  const [url] = useUrlState();
  const [editing, setEditing] = useState<{ goodsClass?: GoodsClass }>();
  const line = lineOf(classes, Number(url.class));
  const open = line.at(-1);
  const parentID = open?.id ?? null;
  const children = classes.filter((goodsClass) => goodsClass.parentID === parentID);

  const remove = ({ id, name }: GoodsClass): Promise<boolean> =>
    run(() => api.delete('/v1/classes-of-goods/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), confirmLabel: t('delete'), danger: true },
      success: t('deleted', { name }),
    });

  return (
    <Section>
      <Group justify="space-between">
        <Breadcrumbs component="nav" aria-label={t('classes')} style={{ flexWrap: 'wrap', rowGap: 8 }}>
          {[{ id: undefined, name: t('class.all') }, ...line].map(({ id, name }) =>
            id === open?.id ? (
              <Text key={id ?? 0} fw={600} aria-current="location">
                {name}
              </Text>
            ) : (
              <Anchor key={id ?? 0} renderRoot={(props) => <Link {...props} {...linkTo(id)} />}>
                {name}
              </Anchor>
            ),
          )}
        </Breadcrumbs>
        <Group gap="xs">
          {open && (
            <Button
              variant="default"
              renderRoot={(props) => <Link {...props} to="/products" search={{ classOfGoodsID: `${open.id}` }} />}
            >
              {t('class.showProducts')}
            </Button>
          )}
          {mayChange && (
            <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
              {t('class.create')}
            </Button>
          )}
        </Group>
      </Group>
      {children.length === 0 ? (
        <EmptyState compact icon={IconCategory} title={t(open ? 'class.noneBelow' : 'class.none')} />
      ) : (
        <ul className="goods-classes">
          {children.map((goodsClass) => (
            <li key={goodsClass.id}>
              <Link {...linkTo(goodsClass.id)}>
                <Goods
                  {...goodsClass}
                  detail={t('class.products', { number: format.number(goodsClass.productCount) })}
                />
              </Link>
              <ActionMenu
                actions={[
                  mayChange && { label: t('edit'), icon: IconPencil, run: () => setEditing({ goodsClass }) },
                  mayChange && { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(goodsClass) },
                ]}
              />
            </li>
          ))}
        </ul>
      )}
      {editing && <ClassDialog {...{ ...editing, classes, parentID }} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
