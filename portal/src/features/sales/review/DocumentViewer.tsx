import { Select, Skeleton, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { send } from '../../../api/client.ts';
import type { Attachment } from '../../../components/files/file-holder.ts';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import type { Sale } from '../sale.ts';

const PICTURES = ['image/png', 'image/jpeg', 'image/webp'];

/** The addresses of a file's pages as pictures: none if it cannot be shown. */
async function picturesOf(id: number, fileID: number, format: string): Promise<string[]> {
  if (![...PICTURES, 'application/pdf'].includes(format)) return [];
  const file = await (await send('get', '/v1/sales/{id}/files/{fileID}', { path: { id, fileID } })).blob();
  return PICTURES.includes(format) ? [URL.createObjectURL(file)] : (await import('./draw-pdf.ts')).drawPdf(file);
}

function Pages({ id, file: { fileID, format, name } }: { id: number; file: Attachment }): ReactNode {
  const t = useT('sales');
  const [pictures, setPictures] = useState<string[]>();
  useEffect(() => {
    const loading = picturesOf(id, fileID, format).catch(() => []);
    loading.then(setPictures);
    return () => void loading.then((urls) => urls.map(URL.revokeObjectURL));
  }, [id, fileID, format]);

  if (!pictures) return <Skeleton h={400} />;
  if (pictures.length === 0) return <Text c="dimmed">{t('noPreview')}</Text>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <figure className="sale-document" style={{ margin: 0 }} aria-label={name} tabIndex={0}>
      {pictures.map((src) => (
        <img key={src} src={src} alt={name} />
      ))}
    </figure>
  );
}

/** Shows the invoice, or another of a sale's files. */
export function DocumentViewer({ sale: { id, files } }: { sale: Sale }): ReactNode {
  const t = useT('files');
  const [chosen, setChosen] = useState<string | null>(null);
  const file =
    files.find(({ fileID }) => `${fileID}` === chosen) ?? files.findLast(({ type }) => type === 'INVOICE') ?? files[0];
  if (!file) return null;
  const title = t(`type.${file.type}`);
  const data = files.map(({ fileID, name }) => ({ value: `${fileID}`, label: name }));
  return (
    <Section
      title={title}
      actions={
        files.length > 1 && <Select aria-label={title} data={data} value={`${file.fileID}`} onChange={setChosen} />
      }
    >
      <Pages key={file.fileID} id={id} file={file} />
    </Section>
  );
}
