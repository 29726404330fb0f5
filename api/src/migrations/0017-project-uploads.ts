export const projectUploads = 'select 1';
