import { Anchor, Select, Text } from '@mantine/core';
import { IconDownload, IconFileText, IconPhoto, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/client.ts';
import { saveFile } from '../../api/download.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { useAction } from '../../lib/use-action.ts';
import { ActionMenu } from '../ActionMenu.tsx';
import { type Attachment, type FileHolder, typeOptions } from './file-holder.ts';

export function AttachmentRow({ file, holder }: { file: Attachment; holder: FileHolder }): ReactNode {
  const t = useT('files');
  const format = useFormat();
  const { run } = useAction(t);
  const { fileID, name, type, size } = file;
  const call = (method: 'get' | 'patch' | 'delete', body?: object): Promise<Response> =>
    send(method, `${holder.path}/{fileID}`, { path: { id: holder.id, fileID }, body });

  const download = (): Promise<void> =>
    call('get')
      .then(async (response) => saveFile(await response.blob(), name))
      .catch((error) => toast.failure(error, t));
  const remove = (): Promise<boolean> =>
    run(() => call('delete'), {
      confirm: { title: t('deleteFile'), text: name, confirmLabel: t('delete'), danger: true },
    });

  const [amount, unit] = size < 1e6 ? [Math.ceil(size / 1e3), 'kilobyte'] : [size / 1e6, 'megabyte'];
  const options = typeOptions(t, [...holder.types, type]);
  const FileIcon = file.format.startsWith('image/') ? IconPhoto : IconFileText;
  return (
    <li>
      <FileIcon size={22} stroke={1.6} aria-hidden />
      <div>
        <Anchor component="button" type="button" underline="hover" c="inherit" fw={550} onClick={download}>
          {name}
        </Anchor>
        <Text c="dimmed" fz={13}>
          {format.number(amount, { style: 'unit', unit, maximumFractionDigits: 1 })} · {format.date(file.createdAt)}
        </Text>
      </div>
      <div className="attachment-type">
        {holder.readOnly || options.length === 1 ? (
          <Text c="dimmed">{t(`type.${type}`)}</Text>
        ) : (
          <Select
            aria-label={t('typeOf', { name })}
            data={options}
            value={type}
            onChange={(own) => run(() => call('patch', { type: own }))}
          />
        )}
      </div>
      <ActionMenu
        actions={[
          { label: t('download'), icon: IconDownload, run: download },
          !holder.readOnly && !holder.keep && { label: t('delete'), icon: IconTrash, danger: true, run: remove },
        ]}
      />
    </li>
  );
}
