export const storeLists = `select 1`;
