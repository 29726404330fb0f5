import { Anchor, Group, Image, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Article, pathOf, useReader } from './articles.ts';

function Teaser({ article }: { article: Article }): ReactNode {
  const t = useT('content');
  const format = useFormat();
  const { id, kind, language, title, summary, picture, publishedFrom } = article;
  const isHighlight = kind === 'HIGHLIGHT';
  return (
    <Group align="start" wrap={isHighlight ? 'wrap' : 'nowrap'}>
      {picture && isHighlight && <Image src={picture} alt="" flex="1 1 200px" miw={0} h={170} radius="md" />}
      <Stack gap={2} flex="1 1 200px" miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text id={`teaser-${id}`} fw={600} fz={isHighlight ? 'md' : undefined} lang={language}>
          {title}
        </Text>
        <Text c="dimmed" lineClamp={isHighlight ? 4 : 2} lang={language}>
          {summary}
        </Text>
        <Text c="dimmed" fz={13}>
          {!isHighlight && `${format.date(publishedFrom)} · `}
          <Anchor component={Link} to={pathOf(article)} inherit underline="always" aria-describedby={`teaser-${id}`}>
            {t('readMore')}
          </Anchor>
        </Text>
      </Stack>
      {picture && !isHighlight && <Image src={picture} alt="" flex="none" w={84} h={63} radius="md" />}
    </Group>
  );
}

/** The first articles of a kind, as a dashboard card. */
export function Teasers({ kind, limit }: { kind: 'NEWS' | 'HIGHLIGHT'; limit: number }): ReactNode {
  const t = useT('content');
  const { data } = useGet('/v1/articles', { query: { ...useReader(), kind: [kind], limit } });
  if (!data?.total) return null;
  const all = (
    <Anchor renderRoot={(props) => <Link {...props} to="/news" search={{ tab: kind.toLowerCase() }} />}>
      {t('showAll')}
    </Anchor>
  );
  return (
    <Section title={t(`kinds.${kind}`)} actions={data.total > limit && all}>
      {data.list.map((article) => (
        <Teaser key={article.id} article={article} />
      ))}
    </Section>
  );
}
