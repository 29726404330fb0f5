import './list.css';
import { Box, Button, SegmentedControl } from '@mantine/core';
import { IconInbox, IconList, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { download } from '../../api/download.ts';
import { hasCode } from '../../api/problem.ts';
import { useGet } from '../../api/queries.ts';
import type { Input, ListPath, PathValues, Query, RowOf } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { usePhone } from '../../lib/use-phone.ts';
import { type Optional, present } from '../ActionMenu.tsx';
import { EmptyState, type EmptyStateProps } from '../page/EmptyState.tsx';
import { LoadFailure, Loading } from '../page/Loaded.tsx';
import { BulkBar } from './BulkBar.tsx';
import { ActiveFilters, FilterButton } from './Filters.tsx';
import { ListCards } from './ListCards.tsx';
import { ListTable } from './ListTable.tsx';
import { Pager } from './Pager.tsx';
import { ExportMenu, SearchBox, SortMenu } from './Tools.tsx';
import type { AlternativeView, BulkAction, Filter, RowProps } from './types.ts';
import { useListState } from './use-list-state.ts';
import { useSelection } from './use-selection.ts';

interface Props<Path extends ListPath> extends RowProps<RowOf<Path>> {
  path: Path;
  pathValues?: PathValues<'get', Path>;
  /** Fixed parameters. `brand` and `language` are sent unless they are set to undefined here. */
  query?: Partial<Query<'get', Path>>;
  /** Names the table for screen readers. */
  label: string;
  /** Shown when there are no rows at all. */
  empty?: EmptyStateProps;
  /** The search field's placeholder, or false for none. */
  search?: string | false;
  filters?: Optional<Filter>;
  /** A `sortOrder`, such as `NAME_ASC`. */
  defaultSort?: string;
  /** Orders that belong to no column. */
  extraSorts?: { value: string; label: string }[];
  exportable?: boolean;
  bulkActions?: Optional<BulkAction<RowOf<Path>>>;
  views?: AlternativeView<Query<'get', Path>>[];
  /** More buttons for the toolbar. */
  tools?: ReactNode;
  /** Default: the row's `id`. */
  rowID?(row: RowOf<Path>): string | number;
  /** Keeps the parameters of two lists on one page apart. */
  urlPrefix?: string;
  /** Milliseconds, for rows that change by themselves. */
  refetchInterval?: number;
}

/** The portal's list: it pages, sorts, searches, filters and exports on the server. */
export function DataList<Path extends ListPath>(props: Props<Path>): ReactNode {
  type Row = RowOf<Path>;
  const { path, pathValues, label, search, exportable = true, views = [], refetchInterval } = props;
  const { rowID = (row) => (row as { id: number }).id } = props;
  const t = useT();
  const phone = usePhone();
  const filters = present(props.filters);
  const columns = present(props.columns);
  const bulkActions = present(props.bulkActions);
  const state = useListState(filters, props.defaultSort, props.urlPrefix ?? '');
  const { criteria, sortOrder, page, limit, change } = state;

  const matching: object = { brand: useBrand().slug, language: useLanguage(), ...props.query, ...criteria };
  const inputWith = (more: object) =>
    ({ path: pathValues, query: { ...matching, sortOrder, ...more } as object }) as Input<'get', Path>;
  const result = useGet(path, inputWith({ offset: (page - 1) * limit, limit }), {
    placeholderData: keepPreviousData,
    refetchInterval,
  }) as UseQueryResult<{ list: Row[]; total: number }>;
  const { list: rows = [], total = 0 } = result.data ?? {};
  const selection = useSelection(JSON.stringify(matching), rows, rowID);
  const view = views.find(({ value }) => value === state.view);

  // The last rows of the last page may just have been deleted.
  const lastPage = Math.max(1, Math.ceil(total / limit));
  const pastTheEnd = result.isSuccess && !result.isPlaceholderData && page > lastPage;
  useEffect(() => {
    if (pastTheEnd) change({ page: `${lastPage}` });
  });

  function content(): ReactNode {
    if (view) return view.render(matching as Query<'get', Path>);
    // An old or mistyped link may ask for a filter that the API refuses.
    const refused = hasCode(result.error, 'invalid_input');
    if (!result.data && result.isError && !refused) return <LoadFailure query={result} />;
    if (result.isPending || pastTheEnd) {
      return (
        <Box p="lg">
          <Loading />
        </Box>
      );
    }
    if (rows.length === 0 && !refused && Object.keys(criteria).length === 0) {
      return <EmptyState {...(props.empty ?? { icon: IconInbox, title: t('list.empty') })} />;
    }
    if (rows.length === 0) {
      const clear = (
        <Button variant="default" onClick={state.clearCriteria}>
          {t('list.clearFilters')}
        </Button>
      );
      return <EmptyState icon={IconSearch} title={t('list.noMatches')} text={t('list.noMatchesHint')} action={clear} />;
    }
    const Rows = phone ? ListCards : ListTable;
    return (
      <>
        <Rows
          {...props}
          {...{ columns, rows, rowID, label, state }}
          selection={bulkActions.length > 0 ? selection : undefined}
        />
        <Pager state={state} total={total} />
      </>
    );
  }

  const viewOptions = [{ value: '', label: t('list.view'), icon: IconList }, ...views];
  return (
    <div className="surface list" aria-busy={result.isPlaceholderData}>
      <div className="list-toolbar">
        {search !== false && <SearchBox state={state} placeholder={search ?? t('search')} />}
        {filters.length > 0 && <FilterButton filters={filters} state={state} />}
        {!view && (phone || props.extraSorts) && <SortMenu columns={columns} extra={props.extraSorts} state={state} />}
        <div className="list-toolbar-end">
          {props.tools}
          {views.length > 0 && (
            <SegmentedControl
              aria-label={t('list.showAs')}
              value={view?.value ?? ''}
              onChange={(value) => change({ view: value })}
              data={viewOptions.map(({ value, label: name, icon: ViewIcon }) => ({
                value,
                label: (
                  <span className="list-view-name">
                    <ViewIcon size={16} aria-hidden />
                    {name}
                  </span>
                ),
              }))}
            />
          )}
          {exportable && (
            <ExportMenu disabled={total === 0} onExport={(format) => download(path, inputWith({ format }))} />
          )}
        </div>
      </div>
      <ActiveFilters filters={filters} state={state} />
      <div className="list-content">{content()}</div>
      {!view && selection.rows.length > 0 && <BulkBar actions={bulkActions} selection={selection} />}
    </div>
  );
}
