export const audits = 'select 1';
