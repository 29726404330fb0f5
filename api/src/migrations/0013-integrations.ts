export const integrations = 'select 1';
