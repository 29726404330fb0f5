export const leadsAndCatalog = `select 1`;
