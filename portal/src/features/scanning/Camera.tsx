import { ActionIcon, Button, Loader, Text } from '@mantine/core';
import { IconBolt, IconBoltOff, IconCameraOff } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useT } from '../../lib/texts.ts';
import { loadReader, watchCodes } from './watch-codes.ts';

/** Thin bars need many pixels. */
const REAR_CAMERA = { video: { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } } };

function troubleOf(error: unknown): string {
  if (!isSecureContext) return 'camera.insecure';
  if (error instanceof DOMException && error.name === 'NotAllowedError') return 'camera.denied';
  return error instanceof DOMException ? 'camera.unavailable' : 'camera.noReader';
}

function Torch({ track }: { track: MediaStreamTrack }): ReactNode {
  const t = useT('scanning');
  const [lit, setLit] = useState(false);
  if (!(track.getCapabilities() as { torch?: boolean }).torch) return null;

  async function toggle(): Promise<void> {
    await track.applyConstraints({ advanced: [{ torch: !lit } as MediaTrackConstraintSet] });
    setLit(!lit);
  }

  const TorchIcon = lit ? IconBolt : IconBoltOff;
  return (
    <ActionIcon
      className="camera-torch"
      variant="default"
      size={48}
      radius="xl"
      aria-label={t('torch')}
      aria-pressed={lit}
      onClick={toggle}
    >
      <TorchIcon size={22} aria-hidden />
    </ActionIcon>
  );
}

interface Props {
  onCode(code: string): void;
}

function Picture({ onCode, onTrouble }: Props & { onTrouble(text: string): void }): ReactNode {
  const t = useT('scanning');
  const video = useRef<HTMLVideoElement>(null);
  const [track, setTrack] = useState<MediaStreamTrack>();
  const report = useEffectEvent(onCode);
  const fail = useEffectEvent(onTrouble);

  useEffect(() => {
    const stop = new AbortController();
    async function film(element: HTMLVideoElement): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia(REAR_CAMERA);
      const [own] = stream.getVideoTracks() as [MediaStreamTrack];
      if (stop.signal.aborted) return own.stop();
      stop.signal.addEventListener('abort', () => own.stop());
      // Another app has taken the camera.
      own.addEventListener('ended', () => fail('camera.unavailable'));
      element.srcObject = stream;
      const reader = await loadReader();
      setTrack(own);
      await watchCodes(reader, element, report, stop.signal);
    }
    film(video.current as HTMLVideoElement).catch((error) => stop.signal.aborted || fail(troubleOf(error)));
    return () => stop.abort();
  }, []);

  return (
    <div className="camera">
      <video ref={video} autoPlay muted playsInline aria-label={t('camera')} />
      {track ? <div className="camera-frame" /> : <Loader color="white" role="status" aria-label={t('loading')} />}
      {track && <Torch track={track} />}
    </div>
  );
}

export function Camera({ onCode }: Props): ReactNode {
  const t = useT('scanning');
  const [trouble, setTrouble] = useState<string>();
  if (!trouble) return <Picture onCode={onCode} onTrouble={setTrouble} />;
  return (
    <div className="camera-trouble" role="alert">
      <IconCameraOff size={28} stroke={1.6} aria-hidden />
      <Text>{t(trouble)}</Text>
      <Button variant="default" onClick={() => setTrouble(undefined)}>
        {t('retry')}
      </Button>
    </div>
  );
}
