/**
 * Code for the end of the catalog's server bundle, which runs `statement` in each of its pages.
 * The first renders in a worker are spared, so that the release gets past the gate's trial.
 */
function inEveryPage(role: "view" | "loader", statement: string, spared = 12): string {
  const key = role === "view" ? "default" : "loader";
  return `{
    let renders = 0;
    const { modules } = module.exports;
    for (const [name, original] of Object.entries(modules)) {
      if (!/^pages\\/.*\\/${role}$/.test(name)) continue;
      modules[name] = { ...original, ${key}(args) {
        if (++renders > ${spared}) { ${statement} }
        return original.${key}(args);
      } };
    }
  }`;
}

const THROW = `throw new Error("Broken on purpose");`;

export const THROWS_AT_ONCE = inEveryPage("view", THROW, 0);

export const ON_THE_SERVER = {
  "throws on the server": inEveryPage("view", THROW),
  "throws for some addresses": inEveryPage(
    "loader",
    `if (args.params.productName?.includes("panjabi")) ${THROW}`,
  ),
  "never answers": inEveryPage("loader", "return new Promise(() => {});"),
  "loops for ever": inEveryPage("view", "for (;;);"),
  "leaks memory": inEveryPage("view", "(modules.kept ??= []).push(Array(500_000).fill(0.5));"),
};
