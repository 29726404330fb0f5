import { shorten } from '../../platform/spreadsheets/remarks.ts';

export interface Remark {
  /** As a spreadsheet program shows it. In GeoJSON, the feature's position from 1, or 0 for the whole file. */
  row: number;
  reason: string;
}

export interface ImportReport {
  created: number;
  updated: number;
  unchanged: number;
  removed: number;
  rejected: Remark[];
  warnings: Remark[];
}

const REMARKS_SHOWN = 50;

export const quote = (text: string): string => JSON.stringify(shorten(text));

export const count = (number: number): string => number.toLocaleString('en');

function listRemarks(title: string, remarks: Remark[]): string[] {
  if (remarks.length === 0) return [];
  const lines = remarks.slice(0, REMARKS_SHOWN).map(({ row, reason }) => `  ${row ? `Row ${row}: ` : ''}${reason}`);
  const more = remarks.length - lines.length;
  return [`${title}:`, ...lines, ...(more > 0 ? [`  … and ${count(more)} more. --json lists them all.`] : [])];
}

export function describeReport({ rejected, warnings, ...report }: ImportReport): string[] {
  const totals = Object.entries({
    created: report.created,
    updated: report.updated,
    unchanged: report.unchanged,
    hidden: report.removed,
    rejected: rejected.length,
    [warnings.length === 1 ? 'warning' : 'warnings']: warnings.length,
  });
  return [
    ...listRemarks('Warnings', warnings),
    ...listRemarks('Rejected', rejected),
    `${totals.map(([word, number]) => `${count(number)} ${word}`).join(', ')}.`,
  ];
}
