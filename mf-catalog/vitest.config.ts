export default { test: { dir: "src" } };
