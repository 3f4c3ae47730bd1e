import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, matchesGlob, relative, resolve } from "node:path";
import { exports as declared, files as shipped } from "poshak/package.json";
import { expect, onTestFinished, test } from "vitest";
import { packageRoot } from "./package-paths";

const MAY_LEAVE = [
  "mf-catalog",
  "mf-cart-checkout",
  "mf-orders",
  "mf-content",
  "mf-marketing",
  "platform/remote-kit/template",
];
const ROW = /^\| `(poshak\/\S+)` +\|(.*)\|$/gm;
const IMPORT = /\{([^{}]*)\} (?:from |= await import\(\s*)"(poshak\/[^"]+)"/g;

const read = (...path: string[]) => readFileSync(join(packageRoot, ...path), "utf8");
const promised = new Map(
  [...read("docs/exports.md").matchAll(ROW)].map(([, module, names]) => [
    module,
    names.match(/\w+/g) ?? [],
  ]),
);

/** Compiles `source` as a project that has Poshak installed. */
async function compile(source: string) {
  const cwd = await mkdtemp(join(tmpdir(), "poshak-exports-"));
  onTestFinished(() => rm(cwd, { recursive: true, force: true }));
  await mkdir(join(cwd, "node_modules"));
  await symlink(packageRoot, join(cwd, "node_modules/poshak"));
  await writeFile(join(cwd, "uses.ts"), source);
  const compilerOptions = {
    lib: ["es2023", "dom", "dom.iterable"],
    types: ["node"],
    typeRoots: [join(packageRoot, "node_modules/@types")],
  };
  const config = {
    extends: "poshak/remote-kit/tsconfig.json",
    include: ["uses.ts"],
    compilerOptions,
  };
  await writeFile(join(cwd, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(packageRoot, "node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["--listFiles"], { cwd, encoding: "utf8" });
  const lines = stdout.split("\n");
  return {
    status,
    errors: lines.filter((line) => line.includes("error TS")),
    files: lines.map((line) => relative(packageRoot, resolve(cwd, line))),
  };
}

test.skipIf(process.env.TEST_DATABASE_URL)(
  "every export that the manual promises exists, and the package holds all that it needs",
  async () => {
    const uses = [...promised].map(([module, names], row) => {
      const renamed = names.map((name) => `${name} as ${name}${row}`);
      return `import type { ${renamed} } from "${module}";`;
    });
    const { files, ...outcome } = await compile(uses.join("\n"));
    expect(outcome).toEqual({ status: 0, errors: [] });
    expect(files).toContain("shared/src/runtime/cart.ts");
    const leftOut = shipped.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    expect(files.filter((file) => leftOut.some((glob) => matchesGlob(file, glob)))).toEqual([]);
  },
);

test("the manual lists exactly the modules that package.json makes public", () => {
  const modules = Object.keys(declared)
    .filter((path) => !path.startsWith("./internal/") && !/\.(json|css)$/.test(path))
    .map((path) => path.replace(".", "poshak"));
  expect(modules.sort()).toEqual([...promised.keys()].sort());
});

test("every export is named in full, and leads to a source file", () => {
  const sources = Object.values(declared).map((target) => target.types ?? target);
  expect(sources.filter((file) => !existsSync(join(packageRoot, file)))).toEqual([]);
});

test.each(MAY_LEAVE)("%s imports only what is public", (remote) => {
  const imported = readdirSync(join(packageRoot, remote, "src"), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [...read(remote, "src", file).matchAll(IMPORT)])
    .flatMap(([, names, module]) =>
      names
        .replace(/\btype | as \w+/g, "")
        .match(/\w+/g)
        .map((name) => ({ module, name })),
    );
  expect(imported).not.toEqual([]);
  expect(imported.filter(({ module, name }) => !promised.get(module)?.includes(name))).toEqual([]);
});
