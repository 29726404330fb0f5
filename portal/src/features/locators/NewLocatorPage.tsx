import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { chooseBrand, useBrand, useSession } from '../../app/session.ts';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { Builder } from './Builder.tsx';
import { blankDraft, bodyOf } from './draft.ts';

export default function NewLocatorPage(): ReactNode {
  const t = useT('locators');
  const navigate = useNavigate();
  const form = useApiForm({
    t,
    initialValues: blankDraft(useBrand().slug, useSession().partner?.id ?? null),
    submit: (draft) => api.post('/v1/locators', { body: bodyOf(draft) }),
    success: t('saved'),
    async onSuccess({ id, brand }) {
      await navigate({ to: `/locator/${id}`, search: { embed: 'true' }, replace: true });
      chooseBrand(brand);
    },
  });
  return (
    <Page title={t('build')} back={{ to: '/locators', label: t('nav.locators') }}>
      <Builder form={form} />
    </Page>
  );
}
