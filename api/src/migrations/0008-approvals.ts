export const approvals = `select 1`;
