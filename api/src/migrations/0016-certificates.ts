export const certificates = 'select 1';
