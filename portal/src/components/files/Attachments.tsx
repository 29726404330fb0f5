import './attachments.css';
import { Alert, Button, FileButton, Group, Select, Text } from '@mantine/core';
import { IconCamera, IconPaperclip } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { send } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { refreshQueries } from '../../api/queries.ts';
import { useT } from '../../lib/texts.ts';
import { useUnsavedGuard } from '../../lib/unsaved.ts';
import { AttachmentRow } from './AttachmentRow.tsx';
import { type Attachment, acceptedFiles, type FileHolder, type FileType, typeOptions } from './file-holder.ts';

const MOST_BYTES = 25 * 1024 * 1024;

/** A record's files: upload, take a photo, change the type, download and delete. */
export function Attachments({ files, ...holder }: FileHolder & { files: Attachment[] }): ReactNode {
  const { path, id, types, takesVideos, readOnly } = holder;
  const t = useT('files');
  const [chosenType, setChosenType] = useState<FileType>();
  const [uploading, setUploading] = useState<string>();
  const [refusals, setRefusals] = useState<string[]>([]);
  const forgetFiles = useRef<() => void>(null);
  const forgetPhoto = useRef<() => void>(null);
  const busy = uploading !== undefined;
  useUnsavedGuard(() => busy);

  async function upload(chosen: File[], type: FileType | undefined): Promise<void> {
    const refused: string[] = [];
    for (const file of chosen) {
      setUploading(file.name);
      const refuse = (reason: string): void => void refused.push(`${file.name}: ${reason}`);
      const input = { path: { id }, query: { name: file.name.slice(-200), type }, body: file };
      if (file.size > MOST_BYTES) refuse(t('error.body_too_large'));
      else await send('post', path, input).catch((error) => refuse(problemText(t, error)));
    }
    await refreshQueries();
    setRefusals(refused);
    setUploading(undefined);
    // The same file may be chosen again.
    forgetFiles.current?.();
    forgetPhoto.current?.();
  }

  const type = chosenType ?? types[0];
  const photoType = chosenType ?? types.find((own) => own === 'PHOTO') ?? type;
  return (
    <>
      {files.length > 0 && (
        <ul className="attachments">
          {files.map((file) => (
            <AttachmentRow key={file.fileID} file={file} holder={holder} />
          ))}
        </ul>
      )}
      {files.length === 0 && <Text c="dimmed">{t(readOnly ? 'none' : 'formats')}</Text>}
      {refusals.length > 0 && (
        <Alert color="red" py="sm">
          {refusals.map((refusal) => (
            <div key={refusal}>{refusal}</div>
          ))}
        </Alert>
      )}
      {!readOnly && (
        <Group gap="xs" align="end" className="attachments-tools">
          {types.length > 1 && (
            <Select
              label={t('newType')}
              data={typeOptions(t, types)}
              value={type}
              onChange={(own) => own && setChosenType(own)}
            />
          )}
          <FileButton
            multiple
            accept={acceptedFiles(takesVideos)}
            resetRef={forgetFiles}
            onChange={(chosen) => upload(chosen, type)}
          >
            {(button) => (
              <Button
                {...button}
                variant="default"
                loading={busy}
                leftSection={<IconPaperclip size={16} aria-hidden />}
              >
                {t('addFiles')}
              </Button>
            )}
          </FileButton>
          <FileButton
            accept="image/*"
            capture="environment"
            resetRef={forgetPhoto}
            onChange={(photo) => photo && upload([photo], photoType)}
          >
            {(button) => (
              <Button
                {...button}
                variant="default"
                className="attachments-camera"
                disabled={busy}
                leftSection={<IconCamera size={16} aria-hidden />}
              >
                {t('takePhoto')}
              </Button>
            )}
          </FileButton>
          {busy && (
            <Text role="status" c="dimmed" truncate>
              {t('uploading', { name: uploading })}
            </Text>
          )}
        </Group>
      )}
    </>
  );
}
