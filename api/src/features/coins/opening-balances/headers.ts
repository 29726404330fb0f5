import { type Headers, headerList as list } from '../../../platform/spreadsheets/columns.ts';
import { HEADERS as OF_PARTNERS } from '../../partner-import/headers.ts';

export const FIELDS = ['partnerID', 'erpnumber', 'partnerName', 'coins', 'expiresOn'] as const;
export type Field = (typeof FIELDS)[number];

/** Headers in the shipped languages, the most telling first. */
export const HEADERS: Headers<Field> = {
  partnerID: OF_PARTNERS.orgunitID,
  erpnumber: OF_PARTNERS.erpnumber,
  partnerName: OF_PARTNERS.displayname,
  coins:
    list(`opening balance, Anfangsbestand, Anfangssaldo, Startguthaben, beginsaldo, solde initial, solde d'ouverture,
    saldo iniziale, saldo inicial, saldo początkowe, 期首残高, 開始残高, coins, RECoins, Münzen, munten, pièces, monete,
    monedas, monety, コイン, コイン数, balance, Guthaben, Kontostand, saldo, solde, 残高, points, Punkte, punten, punti,
    puntos, punkty, ポイント, amount, Betrag, bedrag, montant, importo, importe, kwota, 金額`),
  expiresOn: list(`expires on, expiry, expiry date, expiration, expiration date, expires, valid until, valid through,
    gültig bis, Verfall, Verfallsdatum, Ablaufdatum, verfällt am, geldig tot, vervaldatum, valable jusqu'au,
    date d'expiration, échéance, valido fino al, scadenza, data di scadenza, válido hasta, caducidad, fecha de caducidad,
    vencimiento, ważne do, data ważności, 有効期限`),
};
