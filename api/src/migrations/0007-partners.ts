export const partners = `select 1`;
