export const storeLists = `
alter table store_brands add column hidden_at timestamptz;

create table merged_rows (
  store_id integer not null,
  brand_id integer not null,
  erp_number text,
  cells jsonb not null,
  foreign key (store_id, brand_id) references store_brands on delete cascade
);
create index on merged_rows (store_id, brand_id);
`;
