export const coins = 'select 1';
