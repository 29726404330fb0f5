import { type Headers, headerList as list } from '../../../platform/spreadsheets/columns.ts';

export const FIELDS = ['name', 'articleNumber', 'ean', 'family', 'watts', 'classPath', 'image'] as const;
export type Field = (typeof FIELDS)[number];

/** Headers in the shipped languages, the most telling first. They include those of an export. */
export const HEADERS: Headers<Field> = {
  name: list(`product name, Produktname, Artikelname, Artikelbezeichnung, productnaam, nom du produit, nome prodotto,
    nome del prodotto, nombre del producto, nazwa produktu, 製品名, 商品名, 品名, name, naam, nom, nome, nombre, nazwa,
    名称, 名前, model name, Modellname, model, Modell, modèle, modello, modelo, モデル, モデル名, 型式, Bezeichnung,
    désignation, libellé, product, Produkt, produit, prodotto, producto, 製品, title`),
  articleNumber: list(`article number, article no, item number, item no, SKU, part number, part no, product number,
    product code, material number, material key, MPN, Artikelnummer, Artikel-Nr, Art-Nr, Materialnummer, artikelcode,
    numéro d'article, code article, référence, réf, codice articolo, numero articolo, número de artículo,
    código de artículo, referencia, numer artykułu, nr artykułu, kod produktu, numer katalogowy, 品番, 型番, 商品コード`),
  ean: list(`EAN, EAN code, EAN-13, EAN number, EAN-Nummer, EAN-Nr, GTIN, GTIN-13, EAN/GTIN, GTIN/EAN, UPC, code EAN,
    codice EAN, código EAN, kod EAN, JAN, JANコード, EANコード, barcode, Strichcode, streepjescode, code-barres,
    codice a barre, código de barras, kod kreskowy, バーコード`),
  family: list(`family, product family, Familie, Produktfamilie, productfamilie, famille, famille de produits, famiglia,
    familia, rodzina, rodzina produktów, ファミリー, 製品ファミリー, series, Serie, Baureihe, gamme, gama, seria,
    シリーズ, product line, Produktlinie`),
  watts: list(`watts, watt, wattage, watt class, Wp, Wattklasse, Leistungsklasse, vatios, waty, ワット数, ワット,
    nominal power, rated power, Nennleistung, nominaal vermogen, puissance nominale, potenza nominale, potencia nominal,
    moc znamionowa, 公称最大出力, 定格出力, power, Leistung, vermogen, puissance, potenza, potencia, moc, 出力,
    kW, kWp, power kW, power kWp, power W, Leistung kW, Leistung kWp, Leistung W, Leistung in W, Leistung in kW`),
  classPath: list(`class path, class of goods, Warengruppe, productgroep, artikelgroep, catégorie de produits,
    categoria merceologica, categoría de productos, grupa towarowa, 商品分類, product group, Produktgruppe,
    product category, class, Klasse, classe, clase, klasa, category, Kategorie, categorie, categoria, kategoria,
    分類, カテゴリー, カテゴリ`),
  image: list(`image, image URL, image link, picture, picture URL, photo, Bild, Bild-URL, Foto, afbeelding, immagine,
    imagen, zdjęcie, obraz, 画像, 画像URL, 写真`),
};
