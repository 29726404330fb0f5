export interface VideoSource {
  /** A `frame` is another site's player. */
  kind: 'file' | 'frame';
  url: string;
}

const YOUTUBE =
  /^https:\/\/(?:youtu\.be\/|(?:www\.|m\.)?youtube\.com\/(?:watch\?(?:.*&)?v=|embed\/|shorts\/))([\w-]{11})/;
/** The second part is the key of an unlisted video. */
const VIMEO = /^https:\/\/(?:www\.)?vimeo\.com\/(\d+)(?:\/([\da-f]+))?\/?(?:[?#]|$)/;
const FILE = /^https:\/\/[^/]+\/[^?#]*\.(?:mp4|m4v|webm)(?:[?#]|$)/i;

/** How a link plays within the page, if it can. The portal's content security policy names the same players. */
export function videoSourceOf(link: string): VideoSource | undefined {
  const [, youtube] = YOUTUBE.exec(link) ?? [];
  const [, vimeo, key] = VIMEO.exec(link) ?? [];
  if (youtube) return { kind: 'frame', url: `https://www.youtube-nocookie.com/embed/${youtube}?autoplay=1` };
  if (vimeo) {
    return { kind: 'frame', url: `https://player.vimeo.com/video/${vimeo}?autoplay=1&dnt=1${key ? `&h=${key}` : ''}` };
  }
  return FILE.test(link) ? { kind: 'file', url: link } : undefined;
}
