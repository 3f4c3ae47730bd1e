export const mailSettings = {};
