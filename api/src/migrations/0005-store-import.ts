export const storeImport = `
create table imported_rows (
  store_id integer not null,
  brand_id integer not null,
  cells jsonb not null,
  awaits_geocoder boolean not null,
  primary key (store_id, brand_id),
  foreign key (store_id, brand_id) references store_brands on delete cascade
);
`;
