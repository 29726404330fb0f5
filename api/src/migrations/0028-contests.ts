export const contests = `
select 1;
`;
