export const bankAccounts = 'select 1';
