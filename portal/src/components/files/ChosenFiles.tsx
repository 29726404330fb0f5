import { ActionIcon, Button, FileButton, Group, Text } from '@mantine/core';
import { IconPaperclip, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useRef } from 'react';
import { send } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { acceptedFiles, type FileHolder } from './file-holder.ts';

interface Props {
  files: File[];
  takesVideos?: boolean;
  onChange(files: File[]): void;
}

/** Uploads to a record that has just been made. A file that is refused is named, and does not hold up the others. */
export function useUploadFiles(path: FileHolder['path']): (id: number, files: File[]) => Promise<void> {
  const t = useT('files');
  return async (id, files) => {
    for (const body of files) {
      const query = { name: body.name.slice(-200), type: body.type.startsWith('image/') ? 'PHOTO' : 'DOCUMENT' };
      await send('post', path, { path: { id }, query, body }).catch((error) =>
        toast.warning(t('notAdded', { name: body.name, reason: problemText(t, error) })),
      );
    }
  };
}

/** Files that wait for their record to be made. */
export function ChosenFiles({ files, takesVideos, onChange }: Props): ReactNode {
  const t = useT('files');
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
            aria-label={t('removeFile', { name: file.name })}
            onClick={() => onChange(files.filter((other) => other !== file))}
          >
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        </Group>
      ))}
      <FileButton multiple accept={acceptedFiles(takesVideos)} onChange={add} resetRef={forget}>
        {(button) => (
          <Button {...button} variant="default" w="fit-content" leftSection={<IconPaperclip size={16} aria-hidden />}>
            {t('addFiles')}
          </Button>
        )}
      </FileButton>
    </>
  );
}
