export const savedLocators = `select 1`;
