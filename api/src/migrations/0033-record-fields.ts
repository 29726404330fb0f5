export const recordFields = `
alter table stores add fax text, add type text check (type in ('INFO', 'SALES', 'SUPPORT'));

alter table consumers add warranted_names text[];
update consumers set person = '{"phonework": null, "phonemobilework": null}' || person;

-- A stored answer has to fit today's schema when it is replayed.
update idempotency_keys set answer = replace(replace(answer::text,
  '"phonemobile":', '"phonework": null, "phonemobilework": null, "phonemobile":'),
  '"panelGroups":', '"campaigns": [], "panelGroups":')::jsonb
where answer::text ~ '"(phonemobile|panelGroups)":';

insert into terms (kind, code, position, names)
select 'TIER', code, rank + (select coalesce(max(position), 0) from terms where kind = 'TIER'), jsonb_build_object('en', code)
from (values ('KAM', 1), ('RMM', 2)) as budget_groups (code, rank)
on conflict do nothing;
`;
