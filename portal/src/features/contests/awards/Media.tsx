import { Anchor, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../../api/types.ts';
import { useT } from '../../../lib/texts.ts';

/** Some browsers lack a phone's formats, such as HEIC, so the file itself is always on offer. */
export function Media({ file: { url, name, format } }: { file: Schemas['ContestFile'] }): ReactNode {
  const t = useT('contests');
  const [failed, setFailed] = useState(false);
  const source = { src: url, onError: () => setFailed(true) };
  return (
    <figure className="contest-media">
      {format.startsWith('video/') ? (
        <video {...source} controls preload="metadata" aria-label={name} />
      ) : (
        <img {...source} alt={t('file.photo')} />
      )}
      <figcaption>
        <Anchor href={url} target="_blank">
          {name}
        </Anchor>
        {failed && <Text c="dimmed">{t('file.unplayable')}</Text>}
      </figcaption>
    </figure>
  );
}
