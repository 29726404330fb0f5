import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { Link, Navigate, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { PageProps } from '../../../app/feature.ts';
import { ActionMenu } from '../../../components/ActionMenu.tsx';
import { Attachments } from '../../../components/files/Attachments.tsx';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { useT } from '../../../lib/texts.ts';
import { ArticleStatus } from '../ArticleStatus.tsx';
import { isListed, pathOf, useReader } from '../articles.ts';
import { ArticleForm } from './ArticleForm.tsx';
import { patchOf, type Source } from './article-values.ts';
import { useDeleteArticle } from './use-delete-article.ts';

function ViewButton({ source }: { source: Source }): ReactNode {
  const t = useT('content');
  const { brand, kind, published } = source;
  return published && !isListed(kind) ? (
    <Button variant="default" component="a" href={`/-/pages/${brand}/${kind.toLowerCase()}`} target="_blank">
      {t('view')}
    </Button>
  ) : (
    <Button variant="default" component={Link} to={pathOf(source)}>
      {t('view')}
    </Button>
  );
}

function Editor({ source }: { source: Source }): ReactNode {
  const t = useT('content');
  const navigate = useNavigate();
  const remove = useDeleteArticle();
  const { brand, language } = useReader();
  const { id, texts, files } = source;
  // The form offers the chosen brand's categories and partners.
  if (source.brand !== brand) return <Navigate to="/content" replace />;

  const title = (texts[language] ?? texts.en ?? Object.values(texts)[0])?.title ?? '';
  const leave = (): unknown => navigate({ to: '/content', ignoreBlocker: true });
  const actions = (
    <>
      <ViewButton source={source} />
      <ActionMenu
        bordered
        actions={[{ label: t('delete'), icon: IconTrash, danger: true, run: () => remove(id, title, leave) }]}
      />
    </>
  );
  return (
    <Page
      title={title}
      badges={<ArticleStatus status={source.status} />}
      back={{ to: '/content', label: t('nav.content') }}
      actions={actions}
    >
      <ArticleForm
        source={source}
        save={(values, before) => api.patch('/v1/articles/{id}', { path: { id }, body: patchOf(before, values) })}
        files={
          <Attachments path="/v1/articles/{id}/files" id={id} files={files} types={['DOCUMENT', 'PHOTO']} takesVideos />
        }
      />
    </Page>
  );
}

export default function EditArticlePage({ params }: PageProps): ReactNode {
  return (
    <Loaded query={useGet('/v1/articles/{id}/source', { path: { id: Number(params.id) } })} wholePage>
      {(source) => <Editor source={source} />}
    </Loaded>
  );
}
