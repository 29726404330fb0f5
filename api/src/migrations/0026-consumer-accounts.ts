export const consumerAccounts = `
select 1;
`;
