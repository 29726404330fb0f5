import { Image, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { send } from '../../api/client.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import type { Attachment } from '../../components/files/file-holder.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import type { Audit } from './AuditStatus.tsx';

export const isPhoto = ({ format }: Attachment): boolean => format.startsWith('image/');

/** A plain `src` would lack the token. */
function Thumbnail({ auditID: id, file: { fileID, name } }: { auditID: number; file: Attachment }): ReactNode {
  const [url, setUrl] = useState<string>();
  const { data: content } = useQuery({
    queryKey: ['audit-photo', fileID],
    queryFn: async () => (await send('get', '/v1/audits/{id}/files/{fileID}', { path: { id, fileID } })).blob(),
    staleTime: 'static',
  });
  useEffect(() => {
    if (!content) return;
    const own = URL.createObjectURL(content);
    setUrl(own);
    return () => URL.revokeObjectURL(own);
  }, [content]);
  return (
    <a href={url} target="_blank" rel="noreferrer">
      <Image src={url} alt={name} radius="sm" bg="gray.1" style={{ aspectRatio: '4 / 3' }} />
    </a>
  );
}

export function Photos({
  audit,
  editable,
  lacking,
}: {
  audit: Audit;
  editable?: boolean;
  lacking?: boolean;
}): ReactNode {
  const t = useT('audits');
  const { id, files, photosRequired } = audit;
  // Few browsers can draw HEIC.
  const shown = files.filter((file) => isPhoto(file) && file.format !== 'image/heic');
  const need = editable && photosRequired > 0 && (
    <Text span c={lacking ? 'red' : undefined}>
      {t('photos.needed', { number: photosRequired })}
    </Text>
  );
  return (
    <Section title={t('photos')} description={need}>
      {shown.length > 0 && (
        <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
          {shown.map((file) => (
            <Thumbnail key={file.fileID} auditID={id} file={file} />
          ))}
        </SimpleGrid>
      )}
      <Attachments path="/v1/audits/{id}/files" id={id} files={files} types={['PHOTO']} readOnly={!editable} />
    </Section>
  );
}
