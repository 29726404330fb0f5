export const projectCases = 'select 1';
