import { getDocumentProxy } from 'unpdf';

const MOST_PAGES = 10;
const WIDTH = 1400;
const MOST_HEIGHT = 8000;

/** A PDF's first pages as pictures. The content security policy allows no plug-in, and phones have none. */
export async function drawPdf(file: Blob): Promise<string[]> {
  const pdf = await getDocumentProxy(new Uint8Array(await file.arrayBuffer()));
  const pictures: string[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES); number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: Math.min(WIDTH / width, MOST_HEIGHT / height) });
    const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
    await page.render({ canvas, viewport }).promise;
    pictures.push(canvas.toDataURL('image/jpeg'));
  }
  await pdf.loadingTask.destroy();
  return pictures;
}
