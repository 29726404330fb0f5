import { type Headers, headerList as list } from '../../platform/spreadsheets/columns.ts';
import { DISTRIBUTOR_HEADERS } from '../distributors/read-distributor-file.ts';
import type { Field } from './panel-lines.ts';

/** Headers in the shipped languages, the most telling first. They include those of the template and the report. */
export const HEADERS: Headers<Field> = {
  serialNumber: list(`serial number, serial no, serial nr, serial, serials, S/N, module serial number, module ID,
    Seriennummer, Serien-Nr, serienummer, numéro de série, n° de série, numero di serie, seriale, matricola,
    número de serie, nº de serie, numer seryjny, nr seryjny, シリアル番号, シリアルナンバー, 製造番号, barcode`),
  ean: list('EAN, EAN code, EAN-13, GTIN, UPC, EAN-Nummer, code EAN, codice EAN, código EAN, kod EAN, JAN, JANコード'),
  model: list(`model, model name, module type, product name, product, article number, SKU, Modell, Modultyp, Produkt,
    Artikelnummer, modèle, produit, référence, modello, prodotto, modelo, producto, 型式, 型番, モデル, 製品名, type, Typ`),
  orderNumber: list(`order number, order no, order nr, order, order ERP, ERP order nr, sales order, Auftragsnummer,
    Auftrags-Nr, Auftrag, Bestellnummer, ordernummer, numéro de commande, n° de commande, commande, numero d'ordine,
    numero ordine, ordine, número de pedido, pedido, numer zamówienia, nr zamówienia, zamówienie, 注文番号`),
  deliveryNumber: list(`delivery number, delivery note number, delivery no, delivery nr, delivery note, delivery,
    shipping ERP, ERP shipping nr, shipping number, Lieferscheinnummer, Lieferschein-Nr, Liefernummer, Lieferschein,
    Lieferung, leveringsnummer, pakbonnummer, levering, numéro de livraison, bon de livraison, livraison,
    numero di consegna, numero DDT, DDT, consegna, número de entrega, número de albarán, albarán, entrega,
    numer dostawy, nr dostawy, dostawa, 納品番号, 納品書番号`),
  palletNumber: list(`pallet number, pallet no, pallet nr, pallet ID, pallet, Palettennummer, Paletten-Nr, Palette,
    palletnummer, numéro de palette, n° de palette, numero di pallet, numero pallet, bancale, número de palé,
    número de palet, palé, palet, numer palety, nr palety, paleta, パレット番号, パレット`),
  deliveredOn: list(`delivery date, delivered on, Lieferdatum, leverdatum, date de livraison, data di consegna,
    fecha de entrega, data dostawy, 納品日, date, Datum, data, fecha, 日付`),
  pmax: list('PMax, Pmpp, Pmp, Pm, power, Leistung, vermogen, puissance, potenza, potencia, moc, 最大出力'),
  vpm: list('Vpm, Vmpp, Vmp, Umpp, Ump, voltage, Spannung, spanning, tension, tensione, napięcie, 最大出力動作電圧'),
  ipm: list('Ipm, Impp, Imp, current, Strom, stroom, courant, corrente, corriente, prąd, 最大出力動作電流'),
  distributor: DISTRIBUTOR_HEADERS,
};

export const FIELDS = Object.keys(HEADERS) as Field[];
