import { isSEPACountry } from 'ibantools';
import { minorUnitsOf } from '../ledger/amounts.ts';
import { sepaText } from './sepa-text.ts';

export interface Party {
  name: string;
  iban: string;
  bic: string | null;
}

export interface Transfer extends Party {
  reference: string;
  amountMinor: number;
  remittance: string;
}

export interface PaymentOrder {
  messageId: string;
  createdAt: Date;
  executionDate: string;
  currency: string;
  payer: Party;
  transfers: Transfer[];
}

type Lines = string[];

/** `path` nests elements, such as `DbtrAcct/Id/IBAN`. Free text must have passed `sepaText`. */
function element(path: string, ...content: (string | Lines)[]): Lines {
  const [tag = '', ...rest] = path.split('/');
  const inner = rest.length > 0 ? [element(rest.join('/'), ...content)] : content;
  const end = `</${tag.split(' ')[0]}>`;
  if (typeof inner[0] === 'string') return [`<${tag}>${inner[0]}${end}`];
  return [`<${tag}>`, ...inner.flat().map((line) => `  ${line}`), end];
}

export function decimal(amountMinor: number, currency: string): string {
  const perUnit = minorUnitsOf(currency);
  return (amountMinor / perUnit).toFixed(Math.log10(perUnit));
}

const totals = (transfers: Transfer[], currency: string): Lines => [
  ...element('NbOfTxs', String(transfers.length)),
  ...element(
    'CtrlSum',
    decimal(
      transfers.reduce((sum, { amountMinor }) => sum + amountMinor, 0),
      currency,
    ),
  ),
];

const transaction = (transfer: Transfer, currency: string): Lines =>
  element(
    'CdtTrfTxInf',
    element('PmtId/EndToEndId', transfer.reference),
    element(`Amt/InstdAmt Ccy="${currency}"`, decimal(transfer.amountMinor, currency)),
    transfer.bic ? element('CdtrAgt/FinInstnId/BICFI', transfer.bic) : [],
    element('Cdtr/Nm', sepaText(transfer.name, 70)),
    element('CdtrAcct/Id/IBAN', transfer.iban),
    element('RmtInf/Ustrd', sepaText(transfer.remittance, 140)),
  );

function instruction(order: PaymentOrder, transfers: Transfer[], isSepa: boolean): Lines {
  const { messageId, executionDate, currency, payer } = order;
  if (transfers.length === 0) return [];
  return element(
    'PmtInf',
    element('PmtInfId', `${messageId}-${isSepa ? 1 : 2}`),
    element('PmtMtd', 'TRF'),
    totals(transfers, currency),
    isSepa ? element('PmtTpInf/SvcLvl/Cd', 'SEPA') : [],
    element('ReqdExctnDt/Dt', executionDate),
    element('Dbtr/Nm', sepaText(payer.name, 70)),
    element('DbtrAcct/Id/IBAN', payer.iban),
    element('DbtrAgt/FinInstnId', payer.bic ? element('BICFI', payer.bic) : element('Othr/Id', 'NOTPROVIDED')),
    element('ChrgBr', isSepa ? 'SLEV' : 'SHAR'),
    transfers.flatMap((transfer) => transaction(transfer, currency)),
  );
}

/** A credit transfer order as ISO 20022 pain.001.001.09. What is not in euros within SEPA has a block of its own. */
export function writePain001(order: PaymentOrder): string {
  const { messageId, createdAt, currency, payer, transfers } = order;
  const isSepa = ({ iban }: Party): boolean =>
    currency === 'EUR' && [iban, payer.iban].every((account) => isSEPACountry(account.slice(0, 2)));
  const message = element(
    'CstmrCdtTrfInitn',
    element(
      'GrpHdr',
      element('MsgId', messageId),
      element('CreDtTm', `${createdAt.toISOString().slice(0, 19)}Z`),
      totals(transfers, currency),
      element('InitgPty/Nm', sepaText(payer.name, 70)),
    ),
    instruction(order, transfers.filter(isSepa), true),
    instruction(
      order,
      transfers.filter((transfer) => !isSepa(transfer)),
      false,
    ),
  );
  const document = element('Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.001.001.09"', message);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...document, ''].join('\n');
}
