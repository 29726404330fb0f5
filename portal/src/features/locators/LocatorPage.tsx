import { Button } from '@mantine/core';
import { IconCode, IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { Builder } from './Builder.tsx';
import { bodyOf, draftOf, type SavedLocator } from './draft.ts';
import { EmbedDialog } from './EmbedDialog.tsx';
import { useDeleteLocator } from './use-delete-locator.ts';

function Editor({ locator }: { locator: SavedLocator }): ReactNode {
  const t = useT('locators');
  const navigate = useNavigate();
  const [{ embed }, changeUrl] = useUrlState();
  const remove = useDeleteLocator(() => navigate({ to: '/locators', ignoreBlocker: true }));
  const form = useApiForm({
    t,
    initialValues: draftOf(locator),
    submit: (draft) => api.patch('/v1/locators/{id}', { path: { id: locator.id }, body: bodyOf(draft) }),
    success: t('savedEverywhere'),
  });

  const actions = (
    <>
      <Button
        variant="default"
        leftSection={<IconCode size={16} aria-hidden />}
        onClick={() => changeUrl({ embed: 'true' })}
      >
        {t('embed')}
      </Button>
      <ActionMenu
        bordered
        actions={[{ label: t('delete'), icon: IconTrash, danger: true, run: () => remove(locator) }]}
      />
    </>
  );
  return (
    <Page title={locator.name} back={{ to: '/locators', label: t('nav.locators') }} actions={actions}>
      <Builder form={form} saved={locator} />
      {embed && <EmbedDialog locator={locator} onClose={() => changeUrl({ embed: undefined })} />}
    </Page>
  );
}

export default function LocatorPage({ params }: PageProps): ReactNode {
  const query = useGet('/v1/locators/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(locator) => <Editor locator={locator} />}
    </Loaded>
  );
}
