import { LANGUAGES } from '../../core/languages.ts';
import { type Headers, headerList as list } from '../../platform/spreadsheets/columns.ts';
import { dayNames } from '../opening-hours/weekdays-text.ts';

const weekday = (day: number): string[] =>
  LANGUAGES.flatMap((language) => dayNames(language, day))
    // Two letters mean other things too, and other days in other languages.
    .filter((name) => name.replace('.', '').length > 2 || !/[a-z]/i.test(name) || dayNames('en', day).includes(name))
    .concat(dayNames('de', day))
    .flatMap((name) => [name, `${name} hours`, `hours ${name}`, `opening hours ${name}`, `Öffnungszeiten ${name}`]);

/** In the order of `dayOfWeek`. */
export const DAY_FIELDS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;

/** Headers in the shipped languages, and the keys of OpenStreetMap. An export writes the first of each. */
export const HEADERS = {
  id: list(`ID, ERP number, ERP, ERP ID, ERP no, ERP Nr, ERP-Nummer, store ID, store number, store no, store code,
    dealer ID, dealer number, dealer no, dealer code, location ID, shop ID, branch ID, external ID,
    Filialnummer, Filial-Nr, Filial-ID, Händlernummer, Händler-Nr, Händler-ID, customer number, customer no,
    customer ID, account number, Kundennummer, Kunden-Nr, Kd-Nr, Debitor, klantnummer, dealernummer, winkelnummer,
    identifiant, code client, numéro client, code magasin, codice, codice cliente, codice negozio, identificador,
    código, código cliente, identyfikator, numer klienta, numer sklepu, 店舗ID, 店舗番号, 店舗コード, ref, reference`),
  name: list(`Store name, dealer name, shop name, location name, display name, business name, branch name, Filialname,
    Händlername, winkelnaam, nom du magasin, nome negozio, nombre de la tienda, nazwa sklepu, 店舗名, 店名, name, naam,
    nom, nome, nombre, nazwa, 名称, 名前, title, store, dealer, shop, retailer, installer, Händler, Filiale, Geschäft,
    Bezeichnung, winkel, magasin, revendeur, negozio, rivenditore, tienda, sklep, company name, company, Firmenname,
    Firma, Unternehmen, bedrijfsnaam, bedrijf, raison sociale, société, entreprise, ragione sociale, azienda,
    razón social, empresa, nazwa firmy, 会社名, account name, name 1`),
  partner: list(`Partner, partner name, parent company, chain, Kette, keten, partenaire, catena, socio, cadena, sieć,
    パートナー`),
  street: list(`Street, street address, street name, address line 1, address 1, street 1, addr:street,
    street and number, Straße, Str, Straße und Hausnummer, Straße/Hausnummer, Straße Nr, Straße und Nr, Adresse 1,
    straat, straatnaam, rue, voie, via, calle, ulica, 番地, 町名番地`),
  nr: list(`House number, house no, street number, street no, addr:housenumber, Hausnummer, Haus-Nr, HNr, huisnummer,
    huisnr, numéro de rue, numero civico, civico, numer domu, nr domu, 号`),
  complement: list(`Complement, address line 2, address 2, street 2, suite, unit, Adresszusatz, Zusatz, Adresse 2,
    toevoeging, complément d'adresse, complemento, interno, piso, numer lokalu, nr lokalu, 建物名`),
  zipcode: list(`Postcode, postal code, ZIP code, ZIP, ZIP/postal code, postal, addr:postcode, PLZ, Postleitzahl,
    code postal, CP, NPA, CAP, codice postale, código postal, kod pocztowy, 郵便番号, PLZ/Ort, PLZ und Ort,
    postcode and town, postcode/town, postcode/city, ZIP/city, postcode en plaats, CP ville`),
  city: list(`City, town, city/town, town/city, suburb, locality, addr:city, Ort, Stadt, plaats, woonplaats, stad,
    ville, commune, localité, città, comune, ciudad, localidad, población, municipio, miasto, miejscowość, 市区町村, 市`),
  state: list(`State, state code, province, state/province, addr:state, prefecture, Bundesland, Kanton, canton,
    provincie, provincia, województwo, 都道府県, region, regione, estado`),
  country: list(`Country, country code, country name, addr:country, Land, Ländercode, Länderkennzeichen, LKZ, landcode,
    pays, paese, nazione, país, kraj, 国, 国名`),
  address: list(`Address, full address, formatted address, addr:full, Adresse, Anschrift, adres, indirizzo, dirección,
    domicilio, 住所, 所在地, location, Standort`),
  lat: list(`Latitude, lat, geo lat, GPS lat, Breitengrad, Breite, geografische Breite, breedtegraad, latitudine,
    latitud, szerokość geograficzna, szerokość, 緯度, Y`),
  lng: list(`Longitude, lng, lon, long, geo lng, geo lon, GPS lng, GPS lon, Längengrad, Länge, geografische Länge,
    lengtegraad, longitudine, longitud, długość geograficzna, długość, 経度, X`),
  coordinates: list(`Coordinates, lat/lng, lat/lon, lat/long, GPS, Koordinaten, coördinaten, coordonnées, coordinate,
    coordenadas, współrzędne, 座標`),
  phone: list(`Phone, phone number, phone no, telephone, telephone number, tel, tel no, contact:phone, Telefon,
    Telefonnummer, Tel-Nr, telefoon, telefoonnummer, numéro de téléphone, telefono, numer telefonu, 電話番号, 電話`),
  email: list(`E-mail, e-mail address, mail, contact:email, E-Mail-Adresse, e-mailadres, courriel, adresse e-mail,
    posta elettronica, correo, correo electrónico, adres e-mail, メール, メールアドレス`),
  homepage: list(`Homepage, website, website URL, web, URL, www, web address, contact:website, Webseite, Internet,
    site web, site internet, sito web, sito, sitio web, página web, strona www, strona internetowa, ウェブサイト,
    ホームページ`),
  description: list(`Description, Beschreibung, beschrijving, omschrijving, descrizione, descripción, opis, 説明`),
  image: list(`Image, image URL, photo, photo URL, picture, logo, logo URL, Bild, Foto, afbeelding, immagine, imagen,
    zdjęcie, 画像, 写真`),
  hours: list(`Opening hours, hours, opening times, business hours, store hours, trading hours, Öffnungszeiten,
    openingstijden, openingsuren, horaires, horaires d'ouverture, heures d'ouverture, orari, orari di apertura,
    horario, horarios, horario de apertura, godziny otwarcia, 営業時間`),
  categories: list(`Categories, category, Kategorien, Kategorie, categorieën, categorie, categoria, categorías,
    kategoria, カテゴリー, カテゴリ`),
  services: list(`Services, service, Leistungen, Dienstleistungen, diensten, servizi, servicios, usługi, サービス`),
  products: list(`Products, product, assortment, Produkte, Sortiment, producten, produits, prodotti, productos,
    produkty, 取扱商品, 商品, 製品`),
  tier: list(`Tier, partner status, partner tier, partner level, Stufe, Partnerstufe, niveau, livello, nivel, poziom,
    ランク`),
  visible: list(`Visible, show, published, sichtbar, anzeigen, zichtbaar, visibile, widoczny, 表示, active, aktiv`),
  contractEnd: list(`Contract end, contract end date, end of contract, contract expiry, Vertragsende, einde contract,
    einddatum contract, fin de contrat, fin du contrat, fine contratto, scadenza contratto, fin de contrato,
    koniec umowy, 契約終了日`),
  monday: weekday(1),
  tuesday: weekday(2),
  wednesday: weekday(3),
  thursday: weekday(4),
  friday: weekday(5),
  saturday: weekday(6),
  sunday: weekday(0),
} satisfies Headers<string>;

export type Field = keyof typeof HEADERS;

export const FIELDS = Object.keys(HEADERS) as Field[];

/** These mean the house number only beside the street. Elsewhere they count the rows. */
export const BARE_NUMBER_HEADERS = list('Nr, no, number, Nummer, numéro, N°, numer');
