export const content = `
select 1;
`;
