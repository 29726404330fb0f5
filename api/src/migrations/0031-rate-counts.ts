// Unlogged, so that counting waits for no disk. A crash of PostgreSQL forgets the counts.
export const rateCounts = `
create unlogged table rate_counts (
  key text primary key,
  count integer not null,
  ends_at timestamptz not null
);
`;
