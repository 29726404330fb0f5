const EXTENSIONS = new Map([
  ['application/pdf', ['pdf']],
  ['application/vnd.openxmlformats-officedocument.wordprocessingml.document', ['docx']],
  ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', ['xlsx']],
  ['image/jpeg', ['jpg', 'jpeg']],
  ['image/png', ['png']],
  ['image/webp', ['webp']],
  ['image/avif', ['avif']],
  ['image/heic', ['heic', 'heif']],
  ['video/mp4', ['mp4']],
  ['video/x-m4v', ['m4v', 'mp4']],
  ['video/quicktime', ['mov']],
  ['video/webm', ['webm']],
]);

/**
 * A saved file is opened by its name, and a script can begin like a PDF. So the name ends as the content demands,
 * and holds no folder and no invisible sign that could disguise its end.
 */
export function fittingName(given: string, mediaType: string): string {
  const name = given.replace(/[/\\\p{Bidi_Control}]/gu, '_');
  const extensions = EXTENSIONS.get(mediaType) ?? ['bin'];
  return extensions.some((own) => name.toLowerCase().endsWith(`.${own}`)) ? name : `${name}.${extensions[0]}`;
}
