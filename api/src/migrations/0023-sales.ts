export const sales = 'select 1';
