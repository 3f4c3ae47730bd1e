export default { note: "অতিথি" };
