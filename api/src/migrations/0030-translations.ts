export const translations = `
select 1;
`;
