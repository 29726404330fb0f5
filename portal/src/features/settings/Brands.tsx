import './settings.css';
import { Anchor, Badge, Button, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconStar } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { BrandMark } from '../../app/BrandMark.tsx';
import { useBrand, useSession } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { BrandDialog } from './BrandDialog.tsx';

type Brand = Schemas['Brand'];

function BrandRow({ brand, children }: { brand: Brand; children: ReactNode }): ReactNode {
  const color = useSession().brands.find(({ id }) => id === brand.id)?.primaryColor;
  return (
    <li>
      <BrandMark name={brand.name} color={color} />
      <div className="settings-row-text">
        <Text fw={600}>{brand.name}</Text>
        <Anchor href={brand.url} target="_blank" c="dimmed">
          {brand.url}
        </Anchor>
      </div>
      {children}
    </li>
  );
}

export function OwnBrand(): ReactNode {
  const t = useT('settings');
  const { id } = useBrand();
  const [renaming, setRenaming] = useState<Brand>();
  const row = (brand: Brand): ReactNode => (
    <BrandRow key={brand.id} brand={brand}>
      <Button variant="default" onClick={() => setRenaming(brand)}>
        {t('rename')}
      </Button>
    </BrandRow>
  );
  return (
    <Section title={t('section.name')}>
      <Loaded query={useGet('/v1/brands')}>
        {({ list }) => <ul className="settings-rows">{list.filter((brand) => brand.id === id).map(row)}</ul>}
      </Loaded>
      {renaming && <BrandDialog brand={renaming} onClose={() => setRenaming(undefined)} />}
    </Section>
  );
}

export function AllBrands(): ReactNode {
  const t = useT('settings');
  const { run } = useAction(t);
  const [editing, setEditing] = useState<{ brand?: Brand }>();

  const makeDefault = ({ id, name }: Brand): Promise<boolean> =>
    run(() => api.patch('/v1/brands/{id}', { path: { id }, body: { isDefault: true } }), {
      confirm: {
        title: t('brands.makeDefault.title', { name }),
        text: t('brands.makeDefault.text', { name }),
        confirmLabel: t('brands.makeDefault'),
      },
      success: t('saved'),
    });

  const row = (brand: Brand): ReactNode => (
    <BrandRow key={brand.id} brand={brand}>
      {brand.isDefault && <Badge color="gray">{t('brands.default')}</Badge>}
      <ActionMenu
        actions={[
          { label: t('rename'), icon: IconPencil, run: () => setEditing({ brand }) },
          !brand.isDefault && { label: t('brands.makeDefault'), icon: IconStar, run: () => makeDefault(brand) },
        ]}
      />
    </BrandRow>
  );
  const add = (
    <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
      {t('brands.add')}
    </Button>
  );
  return (
    <Section title={t('section.brands')} description={t('section.brands.help')} actions={add}>
      <Loaded query={useGet('/v1/brands')}>{({ list }) => <ul className="settings-rows">{list.map(row)}</ul>}</Loaded>
      {editing && <BrandDialog brand={editing.brand} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
