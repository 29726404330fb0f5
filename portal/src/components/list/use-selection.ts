import { useState } from 'react';
import type { Selection } from './types.ts';

/** A selection lasts from page to page, and ends when the `scope` (the search and filters) changes. */
export function useSelection<Row>(scope: string, shown: Row[], idOf: (row: Row) => string | number): Selection<Row> {
  const [state, setState] = useState({ scope, rows: [] as Row[] });
  if (state.scope !== scope) setState({ scope, rows: [] });
  const findIn = (rows: Row[], row: Row): Row | undefined => rows.find((other) => idOf(other) === idOf(row));
  return {
    rows: state.rows.map((row) => findIn(shown, row) ?? row),
    has: (row) => findIn(state.rows, row) !== undefined,
    set: (rows, selected) =>
      setState({ scope, rows: [...state.rows.filter((row) => !findIn(rows, row)), ...(selected ? rows : [])] }),
    clear: () => setState({ scope, rows: [] }),
  };
}
