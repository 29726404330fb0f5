export const payouts = 'select 1';
