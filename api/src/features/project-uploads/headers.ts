// Headers as people write them, in the shipped languages. The templates' own are in the texts, as `field.<field>`.

import { headerList as list } from '../../platform/spreadsheets/columns.ts';
import { HEADERS as CATALOG } from '../catalog/import/headers.ts';
import { HEADERS as DELIVERY } from '../deliveries/headers.ts';
import { HEADERS as STORE } from '../store-import/headers.ts';

/** What both the owner and the system have. A word of `WHOSE` before or after it says which is meant. */
export const PART_HEADERS = {
  FirstName: list('first name, given name, Vorname, voornaam, prénom, nome, nombre, imię, 名'),
  LastName: list(`last name, surname, family name, name, Nachname, achternaam, naam, nom, nom de famille, cognome,
    apellido, apellidos, nazwisko, 姓, 氏名`),
  Company: list('company, company name, Firma, Firmenname, bedrijf, société, entreprise, azienda, empresa, 会社名'),
  Email: list(
    'e-mail, e-mail address, mail, E-Mail-Adresse, courriel, correo, correo electrónico, メール, メールアドレス',
  ),
  Street: [...STORE.street, ...list('address, Adresse, adres, indirizzo, dirección, 住所')],
  Nr: [...STORE.nr, ...list('street nr, number, nr, no, numéro')],
  Line1: list('address line 1, address 1, address line, complement, Adresszusatz, Adresszeile 1'),
  Line2: list('address line 2, address 2, Adresszeile 2'),
  Zipcode: STORE.zipcode,
  City: STORE.city,
  State: STORE.state,
  Country: STORE.country,
};

export const WHOSE = {
  owner: list(`system owner, owner, owner's, customer, consumer, Eigentümer, Betreiber, Kunde, Kunden, eigenaar, klant,
    propriétaire, du propriétaire, client, du client, proprietario, cliente, propietario, właściciel, właściciela,
    klient, klienta, 所有者, 顧客`),
  system: list(`system, site, installation, Anlage, Anlagen, Standort, installatie, locatie, du site, impianto,
    instalación, instalacja, instalacji, 設置先, 設置場所`),
};

export const OTHER_HEADERS = {
  projectName: list('project, Projekt, projet, progetto, proyecto, system name, 案件名'),
  externalID: list('externalID, project ID, project number, reference, Projektnummer, Referenz'),
  installer: list('installer name, installer number, partner number, Partnernummer, Fachpartner'),
  distributor: DELIVERY.distributor,
  sendToOwner: list(`certificate send, send certificate, owner certificate send, certificate send to owner,
    send to consumer, Zertifikat senden`),
  sendToInstaller: list(`certificate send to installer, certificate send installer, owner certificate send to installer,
    owner certificate send installer, send to installer`),
  atOwnerAddress: list('owner system location, owner is system location, system location, same address'),
  panelCount: list(`number of panels, panel quantity, module count, quantity, qty, Anzahl, Anzahl Module, Modulanzahl,
    aantal, quantité, quantità, cantidad, ilość, 枚数`),
  panelType: [...DELIVERY.model, ...CATALOG.family, 'panel model'],
  wattClass: list('watt, watts, wattage, Wp, panel watts, panel watt class, Leistungsklasse, Modulleistung'),
  installationDate: list(`operation start, operation start date, start of operation, installation date, install date,
    commissioning date, Installationsdatum, Inbetriebnahmedatum, installatiedatum, date d'installation,
    data di installazione, fecha de instalación, data instalacji, 設置日`),
  registrationDate: list('registered on, registered at, registriert am'),
  installationType: list('system type, Anlagentyp, Installationsart'),
  serials: [...DELIVERY.serialNumber, ...list('serial numbers, panel serial, panel serial numbers, SN')],
};
