export const translations = `
create table translations (
  brand_id integer not null references brands on delete cascade,
  bundle text not null,
  language text not null,
  key text not null,
  text text not null,
  by_machine boolean not null,
  primary key (brand_id, bundle, language, key)
);
`;
