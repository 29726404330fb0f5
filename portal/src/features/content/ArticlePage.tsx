import { Button, Image, Text } from '@mantine/core';
import { IconExternalLink, IconPlayerPlay } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan } from '../../app/session.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { ArticleStatus } from './ArticleStatus.tsx';
import { AskUs } from './AskUs.tsx';
import { isNews, placeOf } from './articles.ts';
import { Prose } from './Prose.tsx';
import { Player, videosOf } from './Videos.tsx';

function Body({ article }: { article: Schemas['ArticleDetails'] }): ReactNode {
  const t = useT('content');
  const { id, kind, language, picture, summary, html, link, files } = article;
  const LinkIcon = kind === 'VIDEO' ? IconPlayerPlay : IconExternalLink;
  const videos = videosOf(article);
  if (!(picture || summary || html || link || files.length)) return null;
  return (
    <Section>
      {videos.map((video) => (
        <Player key={video.name} video={video} picture={picture} />
      ))}
      {picture && videos.length === 0 && (
        <Image src={picture} alt="" mah={340} w="auto" maw="100%" me="auto" fit="contain" radius="md" />
      )}
      {summary && (
        <Text fz="lg" fw={500} lang={language}>
          {summary}
        </Text>
      )}
      {html && <Prose html={html} language={language} />}
      {link && (
        <Button
          component="a"
          href={link}
          target="_blank"
          rel="noreferrer"
          variant={kind === 'HELP' || videos.length > 0 ? 'default' : undefined}
          w="fit-content"
          maw="100%"
          leftSection={<LinkIcon size={16} aria-hidden />}
        >
          {t(kind === 'VIDEO' ? 'watchAt' : 'openAt', { host: new URL(link).hostname })}
        </Button>
      )}
      {files.length > 0 && <Attachments path="/v1/articles/{id}/files" id={id} files={files} types={[]} readOnly />}
    </Section>
  );
}

export default function ArticlePage({ params }: PageProps): ReactNode {
  const t = useT('content');
  // Loaded with the page, which would go blank while its files wait for them.
  useT('files');
  const format = useFormat();
  const language = useLanguage();
  const edit = useCan()('content.write') && (
    <Button variant="default" component={Link} to={`/content/${params.id}`}>
      {t('edit')}
    </Button>
  );
  return (
    <Loaded query={useGet('/v1/articles/{id}', { path: { id: Number(params.id) }, query: { language } })} wholePage>
      {(article) => {
        const { kind, title, status, category, publishedFrom, updatedAt } = article;
        const notes = [
          category?.name,
          isNews(kind) ? format.date(publishedFrom ?? updatedAt) : t('updatedOn', { date: format.date(updatedAt) }),
          article.language !== language && t('untranslated'),
        ];
        return (
          <Page
            narrow
            title={title}
            description={notes.filter(Boolean).join(' · ')}
            badges={status !== 'LIVE' && <ArticleStatus status={status} />}
            back={{ to: `/${placeOf(kind)}`, label: t(`nav.${placeOf(kind)}`) }}
            actions={edit}
          >
            <Body article={article} />
            {kind === 'HELP' && <AskUs />}
          </Page>
        );
      }}
    </Loaded>
  );
}
