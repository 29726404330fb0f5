// The lookups in `features/approvals/matches/find-candidates.ts` use these expressions.
const matchIndexes = (table: string): string => String.raw`
create index on ${table} (split_part(lower(email), '@', 2), lower(email)) where email is not null;
create index on ${table} (split_part(replace(lower(homepage), '//www.', '//'), '/', 3)) where homepage is not null;
create index on ${table} (right(regexp_replace(phone, '\D', '', 'g'), 7)) where phone is not null;`;

export const approvals = `
create table sign_ups (
  token_hash text primary key,
  brand_id integer not null references brands,
  email text not null,
  form jsonb not null,
  code_hash text,
  attempts integer not null default 0,
  created_at timestamptz not null
);
create index on sign_ups (email);

create table approvals (
  orgunit_id integer primary key,
  kind text not null check (kind in ('PARTNER', 'STORE')),
  brand_id integer not null references brands,
  partner_id integer references partners on delete cascade,
  store_id integer references stores on delete cascade,
  name text not null,
  city text,
  country text not null,
  firstname text not null,
  lastname text not null,
  email text not null check (email = lower(email)),
  phone text,
  language text not null,
  message text,
  privacy_url text,
  terms_url text,
  terms_version integer,
  submitted_at timestamptz not null,
  status text not null default 'PENDING' check (status in ('PENDING', 'APPROVED', 'REJECTED')),
  decided_at timestamptz,
  decided_by integer references users,
  reason text,
  merged_into integer,
  access text,
  check (num_nonnulls(partner_id, store_id) = 1),
  check ((status = 'PENDING') = (decided_at is null))
);
create index on approvals (brand_id, status);
create index on approvals (partner_id);
create index on approvals (store_id);
create unique index approvals_one_open_sign_up on approvals (brand_id, email)
  where kind = 'PARTNER' and status = 'PENDING';

insert into approvals (
  orgunit_id, kind, brand_id, store_id, name, city, country, firstname, lastname, email, phone, language, privacy_url,
  submitted_at)
select id, 'STORE', brand_id, id, name, city, country, firstname, lastname, lower(email), phone, language, privacy_url,
  privacy_accepted_at
from store_registrations join stores on stores.id = store_id
where approval = 'PENDING';
drop table store_registrations;

create table take_over_invitations (
  partner_id integer not null references partners on delete cascade,
  brand_id integer not null references brands,
  email text not null check (email = lower(email)),
  language text not null,
  token_hash text not null unique,
  expires_at timestamptz not null,
  primary key (partner_id, brand_id)
);
create index on take_over_invitations (email);
${matchIndexes('stores')}
${matchIndexes('partners')}
`;
