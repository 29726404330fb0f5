import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { refreshQueries } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { chooseBrand, useBrand } from '../../app/session.ts';
import { NameAndSlugFields } from '../../components/fields/NameAndSlugFields.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';

interface Props {
  /** Without one, a brand is added. */
  brand?: Schemas['Brand'];
  onClose(): void;
}

export function BrandDialog({ brand, onClose }: Props): ReactNode {
  const t = useT('settings');
  const current = useBrand();
  const form = useApiForm({
    t,
    initialValues: { name: brand?.name ?? '', slug: brand?.slug ?? '' },
    submit: (body) =>
      brand ? api.patch('/v1/brands/{id}', { path: { id: brand.id }, body }) : api.post('/v1/brands', { body }),
    success: ({ name }) => (brand ? t('saved') : t('brands.added', { name })),
    async onSuccess({ id, slug }) {
      onClose();
      if (id !== current.id || slug === current.slug) return;
      // The portal remembers the chosen brand by its slug.
      await refreshQueries();
      chooseBrand(slug);
    },
  });
  return (
    <FormDialog form={form} size="sm" title={t(brand ? 'brands.rename' : 'brands.add')} onClose={onClose}>
      <NameAndSlugFields form={form} t={t} isNew={!brand} />
    </FormDialog>
  );
}
