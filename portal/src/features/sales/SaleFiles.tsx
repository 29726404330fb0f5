import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import type { FileType } from '../../components/files/file-holder.ts';
import type { Sale } from './sale.ts';

const TYPES: FileType[] = [
  'INVOICE',
  'PRODUCT_LABEL',
  'PROOF_OF_SELLOUT',
  'PHOTO',
  'AFFIDAVIT',
  'MINUTES_OF_THE_CONSULTATION',
];

/** A new file is taken for the first document that is still missing. */
export function SaleFiles({ sale }: { sale: Sale }): ReactNode {
  const { id, files, missingDocuments, editable, cancellable } = sale;
  const mayAdd = useCan()('sales.write') && (editable || cancellable);
  const types = [...missingDocuments, ...TYPES];
  return (
    <Attachments path="/v1/sales/{id}/files" id={id} files={files} types={types} readOnly={!mayAdd} keep={!editable} />
  );
}
