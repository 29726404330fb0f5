import { ActionIcon, Button, FileButton, Group, Text } from '@mantine/core';
import { IconPaperclip, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useRef } from 'react';
import { api } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { type Translate, useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';

const ACCEPTED = '.pdf,.jpg,.jpeg,.png,.webp,.heic,.docx,.xlsx';

/** A file that is refused is named, and does not hold up the others. */
export async function uploadFiles(t: Translate, id: number, files: File[]): Promise<void> {
  for (const body of files) {
    const query = { name: body.name, type: body.type.startsWith('image/') ? 'PHOTO' : 'DOCUMENT' } as const;
    await api
      .post('/v1/solar/claims/{id}/files', { path: { id }, query, body })
      .catch((error) => toast.warning(t('files.failed', { name: body.name, reason: problemText(t, error) })));
  }
}

/** Files that wait for their claim to be submitted. */
export function ChosenFiles({ files, onChange }: { files: File[]; onChange(files: File[]): void }): ReactNode {
  const t = useT('claims');
  const forget = useRef<() => void>(null);
  const keyOf = ({ name, size }: File): string => `${name} ${size}`;
  function add(added: File[]): void {
    onChange([...new Map([...files, ...added].map((file) => [keyOf(file), file])).values()]);
    forget.current?.();
  }
  return (
    <>
      {files.map((file) => (
        <Group key={keyOf(file)} justify="space-between" gap="xs" wrap="nowrap">
          <Text truncate>{file.name}</Text>
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('files.remove', { name: file.name })}
            onClick={() => onChange(files.filter((other) => other !== file))}
          >
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        </Group>
      ))}
      <FileButton multiple accept={ACCEPTED} onChange={add} resetRef={forget}>
        {(button) => (
          <Button {...button} variant="default" w="fit-content" leftSection={<IconPaperclip size={16} aria-hidden />}>
            {t('files.add')}
          </Button>
        )}
      </FileButton>
    </>
  );
}
