import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { useBrand } from '../../../app/session.ts';
import { ChosenFiles, useUploadFiles } from '../../../components/files/ChosenFiles.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { useT } from '../../../lib/texts.ts';
import { isListed } from '../articles.ts';
import { ArticleForm } from './ArticleForm.tsx';
import { bodyOf, type Source, type Values } from './article-values.ts';

export default function NewArticlePage(): ReactNode {
  const t = useT('content');
  const navigate = useNavigate();
  const brand = useBrand().slug;
  const [files, setFiles] = useState<File[]>([]);
  const uploadFiles = useUploadFiles('/v1/articles/{id}/files');

  async function create(values: Values): Promise<Source> {
    const source = await api.post('/v1/articles', { body: { ...bodyOf(values), brand, kind: values.kind } });
    if (isListed(source.kind)) await uploadFiles(source.id, files);
    return source;
  }

  return (
    <Page title={t('new')} back={{ to: '/content', label: t('nav.content') }}>
      <ArticleForm
        save={create}
        onSaved={({ id }) => navigate({ to: `/content/${id}`, replace: true })}
        files={<ChosenFiles takesVideos files={files} onChange={setFiles} />}
      />
    </Page>
  );
}
