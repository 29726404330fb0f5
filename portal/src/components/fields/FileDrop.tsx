import { Button, FileButton, Text } from '@mantine/core';
import { IconFileUpload } from '@tabler/icons-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { useT } from '../../lib/texts.ts';

interface Props {
  onFile(file: File): void;
  /** What the file chooser offers, such as `.csv,.xlsx`. The server judges what it is given. */
  accept?: string;
  hint?: ReactNode;
  loading?: boolean;
  error?: ReactNode;
}

export function FileDrop({ onFile, accept, hint, loading, error }: Props): ReactNode {
  const t = useT();
  const [over, setOver] = useState(false);
  const forget = useRef<() => void>(null);

  function take(file: File | null | undefined): void {
    if (file && !loading) onFile(file);
    // The same file may be chosen again once it is mended.
    forget.current?.();
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files[0]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same without a mouse
    <div className="file-drop" data-over={over || undefined} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <span className="empty-state-icon">
        <IconFileUpload size={26} stroke={1.6} aria-hidden />
      </span>
      <Text fw={600}>{t('file.drop')}</Text>
      {hint && <Text c="dimmed">{hint}</Text>}
      <FileButton accept={accept} onChange={take} resetRef={forget}>
        {(button) => (
          <Button {...button} variant="default" mt="xs" loading={loading}>
            {t('file.choose')}
          </Button>
        )}
      </FileButton>
      {error && (
        <Text c="red" role="alert" mt="xs">
          {error}
        </Text>
      )}
    </div>
  );
}
