import './videos.css';
import { Alert, Button } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { send } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { type VideoSource, videoSourceOf } from './video-source.ts';

export interface Video {
  name: string;
  /** The other site that playing it contacts. */
  host?: string;
  load(): Promise<VideoSource>;
}

/** The article's link, if it can be played, and its video files. */
export function videosOf({ id, title, link, files }: Schemas['ArticleDetails']): Video[] {
  const linked = link && videoSourceOf(link);
  const uploaded = files
    .filter(({ format }) => format.startsWith('video/'))
    .map<Video>(({ fileID, name }) => ({
      name,
      // A <video> cannot send an access token.
      async load() {
        const response = await send('get', '/v1/articles/{id}/files/{fileID}', { path: { id, fileID } });
        return { kind: 'file', url: URL.createObjectURL(await response.blob()) };
      },
    }));
  return linked
    ? [{ name: title, host: new URL(linked.url).hostname, load: async () => linked }, ...uploaded]
    : uploaded;
}

/** Nothing is loaded, and no other site is contacted, before the reader asks for it. */
export function Player({ video: { name, host, load }, picture }: { video: Video; picture: string | null }): ReactNode {
  const t = useT('content');
  const [source, setSource] = useState<VideoSource>();
  const [loading, setLoading] = useState(false);
  const [failed, setFailed] = useState(false);
  useEffect(() => () => source && URL.revokeObjectURL(source.url), [source]);

  async function play(): Promise<void> {
    setLoading(true);
    await load().then(setSource, toast.failure);
    setLoading(false);
  }

  if (failed) return <Alert color="yellow">{t('video.unplayable')}</Alert>;
  return (
    <div className="video-player">
      {!source && picture && <img src={picture} alt="" />}
      {!source && (
        <Button loading={loading} leftSection={<IconPlayerPlay size={16} aria-hidden />} onClick={play}>
          {host ? t('video.playFrom', { host }) : t('video.play')}
        </Button>
      )}
      {source?.kind === 'file' && (
        // biome-ignore lint/a11y/useMediaCaption: captions are part of the editor's file
        <video src={source.url} aria-label={name} controls autoPlay playsInline onError={() => setFailed(true)} />
      )}
      {source?.kind === 'frame' && (
        // YouTube refuses to play for a page that does not say where it is.
        <iframe src={source.url} title={name} allow="autoplay; fullscreen" referrerPolicy="strict-origin" />
      )}
    </div>
  );
}
