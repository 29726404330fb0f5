export const bankAccounts = `
create table banks (
  country text not null,
  bank_code text not null,
  bic text,
  name text not null,
  imported_at timestamptz not null,
  primary key (country, bank_code)
);
`;
