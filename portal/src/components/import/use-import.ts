import { keepPreviousData, skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { ApiError } from '../../api/problem.ts';
import { refreshQueries } from '../../api/queries.ts';
import type { ImportReport } from './types.ts';

export type SendFile<Report> = (file: File, query: { dryRun: boolean; map?: string[] }) => Promise<Report>;

interface Import<Report> {
  file?: File;
  /** Without a file, it starts over. */
  choose(file?: File): void;
  columns: Record<string, string>;
  setColumns(columns: Record<string, string>): void;
  /** The last dry run's, and once the file is imported, the final one. */
  report?: Report;
  error: Error | null;
  checking: boolean;
  /** The report shows what an import would do now. */
  checked: boolean;
  importing: boolean;
  done: boolean;
  start(): void;
}

/** Keeps a dry run up to date with the file, its columns and the settings, and then imports with the same. */
export function useImport<Report extends ImportReport>(
  send: SendFile<Report>,
  settings: unknown,
  mostBytes: number,
): Import<Report> {
  const id = useId();
  const [{ file, turn }, setChoice] = useState<{ file?: File; turn: number }>({ turn: 0 });
  const [columns, setColumns] = useState<Record<string, string>>({});
  const map = Object.entries(columns).map(([field, column]) => `${field}=${column}`);

  async function upload(chosen: File, dryRun: boolean): Promise<Report> {
    // The server would stop listening part of the way through, which a browser reports as a lost connection.
    if (chosen.size > mostBytes) throw new ApiError(413, 'body_too_large', '');
    if (chosen.size === 0) throw new ApiError(422, 'empty_file', '');
    return send(chosen, { dryRun, ...(map.length > 0 && { map }) });
  }

  const preview = useQuery({
    queryKey: ['import', id, turn, map, settings],
    queryFn: file ? () => upload(file, true) : skipToken,
    placeholderData: (previous, query) => (query?.queryKey[2] === turn ? keepPreviousData(previous) : undefined),
    staleTime: 'static',
    gcTime: 0,
  });
  const run = useMutation({
    networkMode: 'always',
    mutationFn: (chosen: File) => upload(chosen, false),
    onSettled: refreshQueries,
  });

  return {
    file,
    choose(next) {
      setChoice({ file: next, turn: turn + 1 });
      setColumns({});
      run.reset();
    },
    columns,
    setColumns,
    report: run.data ?? preview.data,
    error: run.error ?? preview.error,
    checking: preview.isFetching,
    checked: preview.isSuccess && !preview.isFetching,
    importing: run.isPending,
    done: run.isSuccess,
    start: () => file && run.mutate(file),
  };
}
