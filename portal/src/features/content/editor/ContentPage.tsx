import { Button } from '@mantine/core';
import { IconEye, IconPlus, IconTrash, IconWriting } from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DataList } from '../../../components/list/DataList.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { PageTabs } from '../../../components/page/PageTabs.tsx';
import { NO_VALUE, useFormat } from '../../../lib/format.ts';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { ArticleStatus, STATUSES } from '../ArticleStatus.tsx';
import { KINDS, pathOf } from '../articles.ts';
import { Categories } from './Categories.tsx';
import { useDeleteArticle } from './use-delete-article.ts';

function Articles(): ReactNode {
  const t = useT('content');
  const format = useFormat();
  const navigate = useNavigate();
  const remove = useDeleteArticle();
  return (
    <DataList
      path="/v1/articles"
      query={{ status: STATUSES }}
      label={t('articles')}
      defaultSort="UPDATED_DESC"
      empty={{ icon: IconWriting, title: t('list.empty'), text: t('content.intro') }}
      filters={[
        { name: 'kind', label: t('kind'), type: 'multi', options: optionsOf(t, 'kinds', KINDS) },
        { name: 'status', label: t('status'), type: 'multi', options: optionsOf(t, 'status', STATUSES) },
      ]}
      rowLink={({ id }) => `/content/${id}`}
      rowActions={(article) => [
        { label: t('view'), icon: IconEye, run: () => navigate({ to: pathOf(article) }) },
        { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(article.id, article.title) },
      ]}
      columns={[
        { header: t('title'), sort: 'TITLE', cell: ({ title }) => title },
        { header: t('kind'), cell: ({ kind }) => t(`kinds.${kind}`) },
        { header: t('category'), hideOnPhone: true, cell: ({ category }) => category?.name ?? NO_VALUE },
        { header: t('status'), cell: ({ status }) => <ArticleStatus status={status} /> },
        { header: t('languages'), cell: ({ languages }) => languages.join(', ').toUpperCase() },
        { header: t('updated'), sort: 'UPDATED', cell: ({ updatedAt }) => format.date(updatedAt) },
      ]}
    />
  );
}

export default function ContentPage(): ReactNode {
  const t = useT('content');
  const add = (
    <Button component={Link} to="/content/new" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('new')}
    </Button>
  );
  return (
    <Page title={t('nav.content')} description={t('content.intro')} actions={add}>
      <PageTabs
        tabs={[
          { value: 'articles', label: t('articles'), content: <Articles /> },
          { value: 'categories', label: t('categories'), content: <Categories /> },
        ]}
      />
    </Page>
  );
}
