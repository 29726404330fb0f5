import { Button } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { problemText } from '../../../api/problem.ts';
import type { Schemas } from '../../../api/types.ts';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { type Branch, LEVELS, totalOf } from './panel-tree.ts';
import { TreeRow } from './TreeRow.tsx';
import type { RemovePanels } from './use-remove-panels.ts';

const PAGE = 100;

interface Props {
  projectID: number;
  branch: Branch;
  remove?: RemovePanels;
}

/** The single panels at the end of a branch, with their flash data. */
export function Serials({ projectID, branch: { selector, own }, remove }: Props): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  const noneDelivered = totalOf(own, 'unverified') + totalOf(own, 'withoutSerial') === totalOf(own, 'quantity');
  const query = { ...selector, verified: noneDelivered ? false : undefined, limit: PAGE };
  const panels = useInfiniteQuery({
    queryKey: ['/v1/solar/projects/{id}/panels', projectID, query],
    queryFn: ({ pageParam: offset }) =>
      api.get('/v1/solar/projects/{id}/panels', { path: { id: projectID }, query: { ...query, offset } }),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _, offset) => (offset + PAGE < total ? offset + PAGE : undefined),
  });
  if (!panels.data) return <TreeRow name={panels.error ? problemText(t, panels.error) : t('loading')} />;

  function flashData({ pmax, vpm, ipm }: Schemas['ProjectPanel']): string[] {
    const measured = Object.entries({ W: pmax, V: vpm, A: ipm }).filter(([, value]) => value !== null);
    return measured.map(([unit, value]) => `${format.number(value)} ${unit}`);
  }

  // The selector also fits the panels of the branches below.
  const listed = panels.data.pages
    .flatMap(({ list }) => list)
    .filter((panel) => LEVELS.every((level) => selector[level] || !panel[level]));
  return (
    <>
      {listed.map(
        ({ serialnumber, ...panel }) =>
          serialnumber && (
            <TreeRow
              key={serialnumber}
              name={serialnumber}
              notes={flashData({ ...panel, serialnumber })}
              taken={panel.taken}
              unverified={!panel.verified}
              onRemove={remove && (() => remove({ serialnumber }, serialnumber, 1))}
            />
          ),
      )}
      {panels.hasNextPage && (
        <li>
          <Button variant="subtle" loading={panels.isFetchingNextPage} onClick={() => panels.fetchNextPage()}>
            {t('showMore')}
          </Button>
        </li>
      )}
    </>
  );
}
