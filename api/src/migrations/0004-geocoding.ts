export const geocoding = `
create table postcode_tables (
  id integer primary key generated always as identity,
  country text not null,
  status text not null check (status in ('LOADING', 'CURRENT', 'REPLACED')),
  created_at timestamptz not null
);
create unique index on postcode_tables (country) where status = 'CURRENT';

create table postcodes (
  table_id integer not null references postcode_tables,
  code text collate "C" not null,
  place text not null,
  place_key text collate "C" not null,
  state text,
  lat double precision not null,
  lng double precision not null
);
create index on postcodes (table_id, code);
create index on postcodes (table_id, place_key);

create index stores_by_postcode_key on stores (country, (regexp_replace(upper(zipcode), '[^A-Z0-9]', '', 'g') collate "C"))
where approval = 'APPROVED' and precision <> 'approximate';

create table geocoded_addresses (
  query_hash text primary key,
  pin jsonb,
  expires_at timestamptz not null
);
create index on geocoded_addresses (expires_at);

create table geocoder_turns (
  service text primary key,
  next_at timestamptz not null
);
`;
