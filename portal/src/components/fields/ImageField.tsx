import { Button, FileButton, Group, Input } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { useT } from '../../lib/texts.ts';

interface Props {
  label: string;
  description?: string;
  /** The picture's address. */
  value?: string | null;
  onChange(url: string | null): void;
  error?: ReactNode;
  round?: boolean;
  'data-path'?: string;
}

/** Uploads a picture as soon as it is chosen. The form then saves its address. */
export function ImageField({ label, description, value, onChange, error, round, 'data-path': path }: Props): ReactNode {
  const t = useT();
  const labelID = useId();
  const forget = useRef<() => void>(null);
  const [uploading, setUploading] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function upload(file: File | null): Promise<void> {
    if (!file) return;
    setUploading(true);
    setRefusal(undefined);
    try {
      onChange((await api.post('/v1/images', { body: file })).url);
    } catch (failure) {
      setRefusal(problemText(t, failure));
    } finally {
      setUploading(false);
      forget.current?.();
    }
  }

  return (
    <Input.Wrapper
      label={label}
      labelElement="div"
      labelProps={{ id: labelID }}
      description={description ?? t('image.formats')}
      error={refusal ?? error}
      errorProps={{ role: 'alert' }}
    >
      <Group role="group" aria-labelledby={labelID} data-path={path} gap="xs" mb={6}>
        <span className="image-preview" data-round={round || undefined}>
          {value ? <img src={value} alt={label} /> : <IconPhoto size={26} stroke={1.5} aria-hidden />}
        </span>
        <FileButton accept="image/png,image/jpeg,image/webp,image/svg+xml" onChange={upload} resetRef={forget}>
          {(button) => (
            <Button {...button} variant="default" ml={6} loading={uploading}>
              {t(value ? 'image.replace' : 'image.upload')}
            </Button>
          )}
        </FileButton>
        {value && (
          <Button variant="subtle" color="gray" onClick={() => onChange(null)}>
            {t('remove')}
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
