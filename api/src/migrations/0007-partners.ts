export const partners = `
alter table partners
  add column legal_name text,
  add column street text,
  add column nr text,
  add column complement text,
  add column zipcode text,
  add column city text,
  add column state text,
  add column lat double precision check (lat between -90 and 90),
  add column lng double precision check (lng between -180 and 180),
  add column phone text,
  add column fax text,
  add column email text,
  add column homepage text,
  add column logo text,
  add column legal_form text,
  add column management_body text,
  add column salestaxid text,
  add column taxnumber text,
  add column crnumber text,
  add column crcity text,
  add column gln text,
  add column contact jsonb,
  add column terms_accepted_at timestamptz,
  add column updated_at timestamptz,
  add check (num_nulls(lat, lng) in (0, 2));
create index on partners (salestaxid) where salestaxid is not null;

alter table partner_brands
  add column partner_number text,
  add column certified_on date,
  add column recertification_requested_at timestamptz,
  add unique (brand_id, partner_number);
`;
