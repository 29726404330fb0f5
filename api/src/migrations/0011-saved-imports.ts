export const savedImports = `select 1`;
