import { attach } from '../features/attachments/attachments.ts';
import { PDF_FILE } from './projects.ts';

/** Gives a record, such as `project:12`, a file. Returns its id. */
export function attachPdf({ platform, transaction }, about) {
  const upload = { name: 'a.pdf', type: 'DOCUMENT', content: PDF_FILE, userId: null };
  return transaction((tx) => attach(tx, platform.files, about, upload, new Date()));
}
