import { Button, Group, NumberInput, Select, Text } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { Schemas } from '../../../api/types.ts';
import { ActionMenu } from '../../../components/ActionMenu.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { LISTED_KINDS, useReader } from '../articles.ts';
import { LanguageInputs } from './LanguageInputs.tsx';

type Category = Schemas['ArticleCategory'];

function CategoryDialog({ category, onClose }: { category?: Category; onClose(): void }): ReactNode {
  const t = useT('content');
  const { brand } = useReader();
  const form = useApiForm({
    t,
    initialValues: { kind: category?.kind ?? 'HELP', names: category?.names ?? {}, position: category?.position ?? 0 },
    submit({ kind, names, position }) {
      const body = { names, position: Number(position) };
      return category
        ? api.patch('/v1/article-categories/{id}', { path: { id: category.id }, body })
        : api.post('/v1/article-categories', { body: { ...body, brand, kind } });
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={category?.name ?? t('category.new')} onClose={onClose}>
      <FieldRow>
        <Select
          label={t('kind')}
          disabled={Boolean(category)}
          allowDeselect={false}
          data={optionsOf(t, 'kinds', LISTED_KINDS)}
          {...form.getInputProps('kind')}
        />
        <NumberInput
          label={t('position')}
          min={0}
          max={9999}
          allowDecimal={false}
          {...form.getInputProps('position')}
        />
      </FieldRow>
      <LanguageInputs label={t('name')} maxLength={80} {...form.getInputProps('names')} />
    </FormDialog>
  );
}

export function Categories(): ReactNode {
  const t = useT('content');
  const { run } = useAction(t);
  const [editing, setEditing] = useState<{ category?: Category }>();
  const query = useGet('/v1/article-categories', { query: useReader() });
  const remove = ({ id, name }: Category): Promise<boolean> =>
    run(() => api.delete('/v1/article-categories/{id}', { path: { id } }), {
      confirm: {
        title: t('delete.title', { name }),
        text: t('category.kept'),
        confirmLabel: t('delete'),
        danger: true,
      },
    });
  const add = (
    <Button variant="default" onClick={() => setEditing({})}>
      {t('category.new')}
    </Button>
  );
  return (
    <Section title={t('categories')} description={t('categories.intro')} actions={add}>
      <Loaded query={query}>
        {({ list }) =>
          list.map((category) => (
            <Group key={category.id} role="group" aria-label={category.name} justify="space-between" wrap="nowrap">
              <div>
                <Text fw={550}>{category.name}</Text>
                <Text c="dimmed" fz={13}>
                  {t(`kinds.${category.kind}`)} · {t('status.LIVE')}: {category.articleCount}
                </Text>
              </div>
              <ActionMenu
                actions={[
                  { label: t('edit'), icon: IconPencil, run: () => setEditing({ category }) },
                  { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(category) },
                ]}
              />
            </Group>
          ))
        }
      </Loaded>
      {editing && <CategoryDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
