import { Button, Progress, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { problemText } from '../../../api/problem.ts';
import type { Schemas } from '../../../api/types.ts';
import { FileDrop } from '../../../components/fields/FileDrop.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { Media } from './Media.tsx';
import { uploadFile } from './upload-file.ts';

/** Empty, under way, or stored. */
export type Slot = null | 'SENDING' | Schemas['ContestFile'];

/** Without HEIC in it, an iPhone hands its photos over as JPEG, which every juror's browser shows. */
const ACCEPT = 'image/jpeg,image/png,image/webp,image/avif,video/mp4,video/quicktime,video/webm,.m4v';

interface Props {
  contestID: number;
  value: Slot;
  onChange(slot: Slot): void;
}

/** Uploads a photo or video as soon as it is chosen. */
export function FileSlot({ contestID, value, onChange }: Props): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const [progress, setProgress] = useState({ name: '', share: 0 });
  const [error, setError] = useState<string>();
  const sending = useRef<AbortController>(null);
  useEffect(() => () => sending.current?.abort(), []);

  async function send(file: File): Promise<void> {
    sending.current = new AbortController();
    const { signal } = sending.current;
    const onProgress = (share: number): void => setProgress({ name: file.name, share });
    onProgress(0);
    setError(undefined);
    onChange('SENDING');
    try {
      onChange(await uploadFile(contestID, file, { signal, onProgress }));
    } catch (failure) {
      onChange(null);
      if (!signal.aborted) setError(problemText(t, failure));
    }
  }

  if (value === null) return <FileDrop accept={ACCEPT} hint={t('file.hint')} error={error} onFile={send} />;
  if (value === 'SENDING') {
    return (
      <div className="file-drop">
        <Text fw={600} maw="100%" truncate>
          {progress.name}
        </Text>
        <Progress w="100%" value={Math.round(progress.share * 100)} aria-label={progress.name} />
        <Text c="dimmed">{format.number(progress.share, { style: 'percent' })}</Text>
        <Button variant="default" onClick={() => sending.current?.abort()}>
          {t('cancel')}
        </Button>
      </div>
    );
  }
  return (
    <Stack gap="xs">
      <Media file={value} />
      <Button variant="default" onClick={() => onChange(null)}>
        {t('remove')}
      </Button>
    </Stack>
  );
}
