import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from 'barcode-detector/ponyfill';
import readerUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

const PAUSE_MS = 120;
/** A code that stays in view is one scan. It counts again after it has been out of view for this long. */
const OUT_OF_VIEW_MS = 2500;

// The library would fetch the reader from a CDN.
const overrides = { locateFile: () => readerUrl };

/** Downloads the reader, which is about a megabyte. */
export async function loadReader(): Promise<BarcodeDetector> {
  await prepareZXingModule({ overrides, fireImmediately: true }).catch((error) => {
    // Else the failure would be remembered.
    purgeZXingModule();
    throw error;
  });
  // Without EAN: that barcode on a label names the model, not the panel.
  return new BarcodeDetector({ formats: ['code_128', 'code_39', 'code_93', 'qr_code', 'data_matrix'] });
}

/** Reports each code that comes into the picture, until the signal aborts. */
export async function watchCodes(
  reader: BarcodeDetector,
  video: HTMLVideoElement,
  onCode: (code: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const seenAt = new Map<string, number>();
  while (!signal.aborted) {
    const found = video.readyState >= video.HAVE_CURRENT_DATA ? await reader.detect(video) : [];
    // A pallet's QR code may list its serials.
    const codes = found.flatMap(({ rawValue }) => rawValue.split(/[\r\n]+/)).map((code) => code.trim());
    for (const code of codes.filter(Boolean)) {
      if (!signal.aborted && Date.now() - (seenAt.get(code) ?? 0) > OUT_OF_VIEW_MS) onCode(code);
      seenAt.set(code, Date.now());
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
