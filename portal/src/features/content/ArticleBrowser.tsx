import './tiles.css';
import '../../components/list/list.css';
import { Chip, Group, Stack, Text, Title } from '@mantine/core';
import { IconBook, IconDownload, IconNews, IconPlayerPlay, IconSearch } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Icon } from '../../app/feature.ts';
import { Pager } from '../../components/list/Pager.tsx';
import { SearchBox } from '../../components/list/Tools.tsx';
import type { Filter } from '../../components/list/types.ts';
import { type ListState, PAGE_SIZES, useListState } from '../../components/list/use-list-state.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Article, isNews, type Kind, type ListedKind, pathOf, useReader } from './articles.ts';

const FILTERS: Filter[] = [{ name: 'categoryID', label: '', type: 'text' }];
const ICONS: Partial<Record<Kind, Icon>> = { NEWS: IconNews, VIDEO: IconPlayerPlay, DOWNLOAD: IconDownload };

function Picture({ article: { picture, kind } }: { article: Article }): ReactNode {
  const KindIcon = ICONS[kind] ?? IconBook;
  if (picture) return <img className="tile-picture" src={picture} alt="" loading="lazy" />;
  return (
    <div className="tile-picture">
      <KindIcon size={40} stroke={1.4} aria-hidden />
    </div>
  );
}

function Tile({ article }: { article: Article }): ReactNode {
  const format = useFormat();
  const { kind, language, title, summary, category, publishedFrom } = article;
  const note = [isNews(kind) && format.date(publishedFrom), category?.name].filter(Boolean).join(' · ');
  return (
    <li className="surface">
      {kind !== 'HELP' && <Picture article={article} />}
      <Stack gap={4} p="md">
        <Title order={2} fz="md" lang={language}>
          <Link to={pathOf(article)}>{title}</Link>
        </Title>
        {summary && <Text lang={language}>{summary}</Text>}
        {note && (
          <Text c="dimmed" fz={13}>
            {note}
          </Text>
        )}
      </Stack>
    </li>
  );
}

function Categories({ kind, state }: { kind: ListedKind; state: ListState }): ReactNode {
  const t = useT('content');
  const all = useGet('/v1/article-categories', { query: { ...useReader(), kind } }).data?.list ?? [];
  const filled = all.filter(({ articleCount }) => articleCount > 0);
  if (filled.length === 0) return null;
  return (
    <Chip.Group value={state.criteria.categoryID ?? ''} onChange={(id) => state.change({ categoryID: `${id}` })}>
      <Group role="radiogroup" aria-label={t('category')} gap={8}>
        {[{ id: '', name: t('all') }, ...filled].map(({ id, name }) => (
          <Chip key={id} name="category" value={`${id}`} variant="outline" color="dark">
            {name}
          </Chip>
        ))}
      </Group>
    </Chip.Group>
  );
}

/** The live articles of a kind, to search and narrow by category. */
export function ArticleBrowser({ kind }: { kind: ListedKind }): ReactNode {
  const t = useT('content');
  const state = useListState(FILTERS, undefined, '');
  const { criteria, page, limit } = state;
  const wanted = { q: criteria.q, categoryID: Number(criteria.categoryID) || undefined };
  const query = useGet(
    '/v1/articles',
    { query: { ...useReader(), ...wanted, kind: [kind], limit, offset: (page - 1) * limit } },
    { placeholderData: keepPreviousData },
  );
  const nothing = criteria.q ? (
    <EmptyState icon={IconSearch} title={t('list.noMatches')} text={t('list.noMatchesHint')} />
  ) : (
    <EmptyState icon={ICONS[kind] ?? IconBook} title={t('list.empty')} />
  );
  return (
    <Stack className="list">
      <Group>
        <SearchBox state={state} placeholder={t('search')} />
        <Categories kind={kind} state={state} />
      </Group>
      <Loaded query={query}>
        {({ list, total }) => (
          <>
            {total === 0 && <div className="surface">{nothing}</div>}
            {list.length > 0 && (
              <ul className="tiles" data-rows={kind === 'HELP' || undefined}>
                {list.map((article) => (
                  <Tile key={article.id} article={article} />
                ))}
              </ul>
            )}
            {(page > 1 || total > Math.min(...PAGE_SIZES)) && <Pager state={state} total={total} />}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
