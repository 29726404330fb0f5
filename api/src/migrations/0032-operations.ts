export const operations = `
alter table mails add brand_id integer references brands;
create index mails_not_sent on mails (id) where sent_at is null;

alter table certificate_mailings add sent_at timestamptz;
drop index certificate_mailings_is_bulk_id_idx;
create index on certificate_mailings (is_bulk, id) where mail_id is null and sent_at is null;
`;
