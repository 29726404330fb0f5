export const reports = `
-- Numbers the squares of a tenth of a degree, row by row from the south-west.
create function square_at(lat double precision, lng double precision) returns integer
  language sql immutable parallel safe
  return (round(lat * 10)::integer + 900) * 3601 + round(lng * 10)::integer + 1800;

-- Stored, since a report reads them from millions of rows.
alter table search_counts
  add square integer generated always as (square_at(lat, lng)) stored,
  add unmet boolean not null generated always as (results = 0 and lat is not null and filters - 'radius' = '{}') stored;

create table search_places (
  square integer primary key,
  country text,
  region text,
  place text,
  names jsonb
);
create index on search_places (place);

create table store_regions (
  store_id integer primary key references stores on delete cascade,
  square integer not null,
  region text
);

create table project_models (
  project_id integer not null references projects on delete cascade,
  product_id integer not null references products,
  panels integer not null,
  watts integer not null,
  primary key (project_id, product_id)
);
insert into project_models
select project_id, product_id, sum(quantity), coalesce(sum(quantity * watts), 0)
from project_panels join projects on projects.id = project_id where status <> 'CONCEPT' group by 1, 2;
`;
