export const saleSettings = {};
