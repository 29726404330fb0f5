import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import { type BatchRow, lockBatch, referenceOf } from './find-payouts.ts';
import { decimal, type PaymentOrder, writePain001 } from './pain-001.ts';

async function orderOf(tx: Tx, batch: BatchRow): Promise<PaymentOrder> {
  const { id, currency, executionDate, createdAt } = batch;
  const payouts = await tx.selectFrom('payouts').selectAll().where('batchId', '=', id).orderBy('id').execute();
  const transfers = payouts.map(({ id: payoutId, status, holder, iban, bic, amountMinor, remittance }) => {
    if (status === 'CANCELLED') throw new Problem(409, 'batch_cancelled', 'A cancelled batch has no file.');
    if (!holder || !iban)
      throw new Problem(409, 'payee_erased', 'A payee of this batch was erased, and the file with them.');
    return { reference: referenceOf(payoutId), name: holder, iban, bic, amountMinor, remittance };
  });
  // Banks know a file that they have had before by this id.
  const messageId = `BATCH-${id}-${createdAt.toISOString().replace(/\D/g, '').slice(0, 14)}`;
  const payer = { name: batch.payerName, iban: batch.payerIban, bic: batch.payerBic };
  return { messageId, createdAt, executionDate, currency, payer, transfers };
}

function writeCsv({ transfers, currency, executionDate, payer }: PaymentOrder): Promise<Buffer> {
  const header = [
    'Reference',
    'Name',
    'IBAN',
    'BIC',
    'Amount',
    'Currency',
    'Remittance',
    'Execution date',
    'Payer IBAN',
  ];
  const rows = transfers.map(({ reference, name, iban, bic, amountMinor, remittance }) => [
    reference,
    name,
    iban,
    bic,
    decimal(amountMinor, currency),
    currency,
    remittance,
    executionDate,
    payer.iban,
  ]);
  return writeTable([header, ...rows], 'csv');
}

/** The same bytes at every download. It holds whole IBANs, so each download is logged. */
export async function batchFile(tx: Tx, actor: Actor, id: number, format: 'xml' | 'csv', now: Date): Promise<Buffer> {
  const batch = await lockBatch(tx, actor, id);
  const order = await orderOf(tx, batch);
  await logChanges(
    tx,
    actor,
    [{ entity: 'PAYOUT_BATCH', entityId: id, action: 'EXPORTED', brandId: batch.brandId }],
    now,
  );
  return format === 'csv' ? writeCsv(order) : Buffer.from(writePain001(order));
}
