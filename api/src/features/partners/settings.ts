export const partnerSettings = {};
