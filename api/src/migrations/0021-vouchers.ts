export const vouchers = 'select 1';
