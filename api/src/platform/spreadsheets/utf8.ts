import { unreadableFile } from './table.ts';

export function decodeUtf8(bytes: Uint8Array): string {
  try {
    // UTF-16 can pass for UTF-8, but has zero bytes.
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // The message below says what to do.
  }
  throw unreadableFile(
    'The file is neither an XLSX workbook nor text in UTF-8. In Excel, choose Save As and then "Excel Workbook ' +
      '(.xlsx)" or "CSV UTF-8", without a password. In other programs, choose the encoding UTF-8.',
  );
}
