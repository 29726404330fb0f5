export const ledger = 'select 1';
