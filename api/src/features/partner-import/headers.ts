import { type Headers, headerList } from '../../platform/spreadsheets/columns.ts';
import { HEADERS as OF_STORES } from '../store-import/headers.ts';

const list = (text: string, more: string[] = []): string[] => [...headerList(text), ...more];

/** Headers in the shipped languages. The first of each is that of the list's export. */
export const HEADERS = {
  orgunitID: ['orgunitID'],
  erpnumber: list(
    `relation.erpnumber, partner number, partner no, partner ID, Partnernummer, Partner-Nr, ERP-Nr, numéro ERP,
    numéro de partenaire, numero ERP, codice ERP, codice partner, número de ERP, número de socio, número de cliente,
    numer ERP, numer partnera, ERP番号, 取引先コード, 顧客番号, パートナー番号`,
    [...OF_STORES.id.slice(1), 'ID'],
  ),
  displayname: list(
    `displayname, partner name, partner, company name, company, Firmenname, Firma, Unternehmen, bedrijfsnaam, bedrijf,
    partenaire, nom du partenaire, société, entreprise, nome partner, azienda, socio, empresa, nazwa partnera,
    nazwa firmy, パートナー名, パートナー, 会社名`,
    OF_STORES.name,
  ),
  company: list(`company, legal name, registered name, Firmierung, eingetragener Name, statutaire naam, raison sociale,
    ragione sociale, razón social, pełna nazwa, 商号`),
  salestaxid: list(`salestaxid, VAT ID, VAT number, VAT no, VAT, ABN, USt-IdNr, USt-ID, Umsatzsteuer-ID, UID,
    Umsatzsteuer-Identifikationsnummer, btw-nummer, btw-id, btw, numéro de TVA, N° TVA, TVA, TVA intracommunautaire,
    partita IVA, P.IVA, NIF, CIF, número de IVA, NIF-IVA, NIP, numer VAT, VAT番号, 登録番号`),
  street: list('address.street', [...OF_STORES.street, ...OF_STORES.address]),
  nr: list('address.nr', OF_STORES.nr),
  zipcode: list('address.zipcode', OF_STORES.zipcode),
  city: list('address.city', OF_STORES.city),
  state: list('address.state', OF_STORES.state),
  country: list('address.country', OF_STORES.country),
  phone: OF_STORES.phone,
  email: OF_STORES.email,
  homepage: OF_STORES.homepage,
  erpusage: list('relation.erpusage, ERP usage', [
    ...OF_STORES.tier,
    ...list('status, level, statut, statut partenaire, stato, stato partner, status partnera, ステータス'),
  ]),
  endOfContract: list('relation.endOfContract', OF_STORES.contractEnd),
  certifiedOn: list(`relation.certifiedOn, certified on, certification date, recertification date, certified since,
    certified, date of certification, zertifiziert am, Zertifizierungsdatum, Rezertifizierungsdatum, gecertificeerd op,
    certificeringsdatum, certifié le, date de certification, certificato il, data di certificazione,
    data certificazione, certificado el, fecha de certificación, data certyfikacji, 認定日`),
  certifiedUntil: list(`relation.certifiedUntil, certified until, certification end, certification expiry,
    certificate expiry, valid until, expiry date, expires, zertifiziert bis, gültig bis, Ablaufdatum,
    gecertificeerd tot, geldig tot, vervaldatum, certifié jusqu'au, valable jusqu'au, date d'expiration,
    certificato fino al, valido fino al, scadenza certificazione, certificado hasta, válido hasta, fecha de caducidad,
    certyfikat ważny do, ważny do, data ważności, 認定期限, 有効期限`),
  active: list('relation.active, active, aktiv, actief, actif, attivo, activo, aktywny, 有効'),
} satisfies Headers<string>;

export type Field = keyof typeof HEADERS;
export const FIELDS = Object.keys(HEADERS) as Field[];
