export const stores = `
create table terms (
  kind text not null check (kind in ('TIER', 'CATEGORY', 'SERVICE')),
  code text not null,
  parent_code text,
  position integer not null,
  names jsonb not null,
  primary key (kind, code),
  foreign key (kind, parent_code) references terms
);

insert into terms
select kind, code, parent_code, position, jsonb_object(
  (array['en', 'de', 'nl', 'fr', 'it', 'es', 'pl', 'ja'])[:cardinality(string_to_array(names, '|'))],
  string_to_array(names, '|'))
from (values
  ('TIER', 'RCSP_PLATINUM', null, 1, 'Platinum|Platin|Platina|Platine|Platino|Platino|Platynowy|プラチナ'),
  ('TIER', 'RCSP_GOLD', null, 2, 'Gold|Gold|Goud|Or|Oro|Oro|Złoty|ゴールド'),
  ('TIER', 'RCSP_SILVER', null, 3, 'Silver|Silber|Zilver|Argent|Argento|Plata|Srebrny|シルバー'),
  ('TIER', 'RCSP_BRONZE', null, 4, 'Bronze|Bronze|Brons|Bronze|Bronzo|Bronce|Brązowy|ブロンズ'),
  ('TIER', 'RCSP_PREMIER', null, 5, 'Premier'),
  ('TIER', 'RCSP_ENTERPRISE', null, 6, 'Enterprise'),
  ('TIER', 'RCSP', null, 7, 'Certified|Zertifiziert|Gecertificeerd|Certifié|Certificato|Certificado|Certyfikowany|認定'),
  ('TIER', 'RTIP', null, 8, 'RTIP'),
  ('TIER', 'RTIC', null, 9, 'RTIC'),
  ('TIER', 'PP', null, 10, 'PP'),
  ('TIER', 'AD', null, 11, 'AD'),
  ('TIER', '1P', null, 12, '1P'),
  ('TIER', '2SP', null, 13, '2SP'),
  ('TIER', '2T', null, 14, '2T'),
  ('CATEGORY', 'TRADER', null, 1, 'Retail|Handel|Detailhandel|Commerce|Commercio|Comercio|Handel|小売'),
  ('CATEGORY', 'GASTRONOMY', null, 2, 'Food and drink|Gastronomie|Horeca|Restauration|Ristorazione|Hostelería|Gastronomia|飲食'),
  ('CATEGORY', 'BEAUTY_AND_WELLNESS', null, 3, 'Beauty and wellness|Schönheit und Wellness|Beauty en wellness|Beauté et bien-être|Bellezza e benessere|Belleza y bienestar|Uroda i wellness|美容・健康'),
  ('CATEGORY', 'PHARMACY', 'TRADER', 4, 'Pharmacy|Apotheke|Apotheek|Pharmacie|Farmacia|Farmacia|Apteka|薬局'),
  ('CATEGORY', 'BOOKS', 'TRADER', 5, 'Books|Bücher|Boeken|Livres|Libri|Libros|Książki|書籍'),
  ('CATEGORY', 'ELECTRO', 'TRADER', 6, 'Electronics|Elektro|Elektronica|Électronique|Elettronica|Electrónica|Elektronika|家電'),
  ('CATEGORY', 'FOOD', 'TRADER', 7, 'Groceries|Lebensmittel|Levensmiddelen|Alimentation|Alimentari|Alimentación|Artykuły spożywcze|食料品'),
  ('CATEGORY', 'SHOES', 'TRADER', 8, 'Shoes|Schuhe|Schoenen|Chaussures|Calzature|Calzado|Obuwie|靴'),
  ('CATEGORY', 'RESTAURANT', 'GASTRONOMY', 9, 'Restaurant|Restaurant|Restaurant|Restaurant|Ristorante|Restaurante|Restauracja|レストラン'),
  ('CATEGORY', 'BAR', 'GASTRONOMY', 10, 'Bar|Bar|Bar|Bar|Bar|Bar|Bar|バー'),
  ('CATEGORY', 'PIZZERIA', 'GASTRONOMY', 11, 'Pizzeria|Pizzeria|Pizzeria|Pizzeria|Pizzeria|Pizzería|Pizzeria|ピッツェリア'),
  ('CATEGORY', 'ACCOMODATION', 'GASTRONOMY', 12, 'Accommodation|Unterkunft|Accommodatie|Hébergement|Alloggio|Alojamiento|Noclegi|宿泊'),
  ('CATEGORY', 'SPA', 'BEAUTY_AND_WELLNESS', 13, 'Spa|Spa|Spa|Spa|Spa|Spa|Spa|スパ'),
  ('CATEGORY', 'HAIRDRESSER', 'BEAUTY_AND_WELLNESS', 14, 'Hairdresser|Friseur|Kapper|Coiffeur|Parrucchiere|Peluquería|Fryzjer|美容院'),
  ('SERVICE', 'PHONEADVICE', null, 1, 'Advice by phone|Telefonberatung|Telefonisch advies|Conseil par téléphone|Consulenza telefonica|Asesoría telefónica|Doradztwo telefoniczne|電話相談'),
  ('SERVICE', 'ONLINEADVICE', null, 2, 'Advice online|Onlineberatung|Online advies|Conseil en ligne|Consulenza online|Asesoría en línea|Doradztwo online|オンライン相談'),
  ('SERVICE', 'PICKUPSERVICE', null, 3, 'Pick-up|Abholung|Afhalen|Retrait en magasin|Ritiro in negozio|Recogida en tienda|Odbiór osobisty|店頭受取'),
  ('SERVICE', 'DELIVERYSERVICE', null, 4, 'Delivery|Lieferung|Bezorging|Livraison|Consegna|Entrega a domicilio|Dostawa|配達'),
  ('SERVICE', 'FOODSALE', null, 5, 'Takeaway food|Speisenverkauf|Afhaalmaaltijden|Vente à emporter|Cibo da asporto|Comida para llevar|Jedzenie na wynos|テイクアウト'),
  ('SERVICE', 'VOUCHERSALE', null, 6, 'Gift vouchers|Gutscheine|Cadeaubonnen|Bons cadeaux|Buoni regalo|Vales regalo|Bony podarunkowe|ギフト券')
) as defaults (kind, code, parent_code, position, names);

create sequence orgunit_ids as integer;

create table partners (
  id integer primary key default nextval('orgunit_ids'),
  name text not null,
  country text not null,
  approval text not null check (approval in ('PENDING', 'APPROVED', 'REJECTED')),
  created_at timestamptz not null
);

create table partner_brands (
  partner_id integer not null references partners,
  brand_id integer not null references brands,
  active boolean not null default true,
  tier text,
  contract_end date,
  certified_until date,
  recent_watts bigint not null default 0,
  last_project_on date,
  primary key (partner_id, brand_id)
);

create table stores (
  id integer primary key default nextval('orgunit_ids'),
  partner_id integer not null references partners,
  name text not null,
  street text,
  nr text,
  complement text,
  zipcode text,
  city text,
  state text,
  country text not null,
  lat double precision check (lat between -90 and 90),
  lng double precision check (lng between -180 and 180),
  precision text,
  time_zone text not null,
  phone text,
  email text,
  homepage text,
  description text,
  image text,
  hours jsonb not null,
  categories text[] not null,
  services text[] not null,
  visible boolean not null,
  approval text not null check (approval in ('PENDING', 'APPROVED', 'REJECTED')),
  source text not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check (num_nulls(lat, lng, precision) in (0, 3))
);
create index on stores (partner_id, id);
create index on stores (country, zipcode);

create table store_brands (
  store_id integer not null references stores on delete cascade,
  brand_id integer not null references brands,
  erp_number text,
  dropped_at timestamptz,
  primary key (store_id, brand_id),
  unique (brand_id, erp_number)
);

create table goods_classes (
  id integer generated by default as identity primary key,
  brand_id integer not null references brands,
  parent_id integer references goods_classes,
  names jsonb not null,
  image text
);

create table products (
  id integer generated by default as identity primary key,
  brand_id integer not null references brands,
  class_id integer references goods_classes,
  name text not null,
  search_text text not null,
  ean text,
  article_number text,
  image text,
  unique (brand_id, ean),
  unique (brand_id, article_number)
);

create table product_ratings (
  id integer generated by default as identity primary key,
  product_id integer not null references products on delete cascade,
  stars smallint not null check (stars between 0 and 5),
  created_at timestamptz not null
);
create index on product_ratings (product_id);

create table assortments (
  store_id integer not null references stores on delete cascade,
  brand_id integer not null references brands,
  product_id integer references products,
  class_id integer references goods_classes,
  check (num_nonnulls(product_id, class_id) = 1),
  unique nulls not distinct (store_id, brand_id, product_id, class_id)
);

create table campaigns (
  id integer generated by default as identity primary key,
  brand_id integer not null references brands,
  name text not null,
  starts_on date not null,
  ends_on date check (ends_on >= starts_on)
);

create table demo_devices (
  id integer generated by default as identity primary key,
  store_id integer not null references stores on delete cascade,
  product_id integer not null references products,
  quantity integer not null check (quantity between 1 and 10000),
  unique (store_id, product_id)
);

create table ready_demo_devices (
  demo_device_id integer not null references demo_devices on delete cascade,
  campaign_id integer not null references campaigns,
  primary key (demo_device_id, campaign_id)
);
`;
