import type { ReactNode } from 'react';

export interface Remark {
  row: number;
  /** The feature's text `remark.<code>` explains it, and may use `{value}` and the remark's other fields. */
  code: string;
  column?: string | null;
  value?: string | null;
  /** In English. It is shown if the code has no text. */
  reason: string;
}

/** What an import answers, for a dry run as for a real one. */
export interface ImportReport {
  created: number;
  updated?: number;
  unchanged?: number;
  rejected: Remark[];
  warnings?: Remark[];
  unusedColumns?: string[];
  skippedSheets?: string[];
  /** With both, the user can assign columns to fields. The feature's text `field.<field>` names a field. */
  headers?: string[];
  columns?: { field: string; column?: string | null }[];
}

export interface PreviewColumn<Row> {
  header: string;
  cell(row: Row): ReactNode;
}
