import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { partNameSchema, SHELL } from "poshak/internal/federation/release";

const IGNORED = ["node_modules/", "dist/", "data/", "test-results/", "playwright-report/", ".env"];

/** Writes a new remote into `root`, named after that folder. Resolves to its page's path. */
export async function scaffold(root: string, templateDir: string): Promise<string> {
  const name = basename(root);
  if (!partNameSchema.safeParse(name).success || name === SHELL) {
    throw new Error(
      `"${name}" cannot name a remote. Use lower-case letters, digits and hyphens, as in mf-reviews.`,
    );
  }
  if (existsSync(root) && (await readdir(root)).length > 0)
    throw new Error(`${root} is not empty.`);

  const path = `/${name.replace(/^mf-/, "")}`;
  const write = async (file: string, text: string): Promise<void> => {
    await mkdir(dirname(join(root, file)), { recursive: true });
    await writeFile(
      join(root, file),
      text.replaceAll("remote-name", name).replaceAll("/remote-path", path),
    );
  };
  for (const entry of await readdir(templateDir, { recursive: true, withFileTypes: true })) {
    const source = join(entry.parentPath, entry.name);
    if (entry.isFile()) await write(relative(templateDir, source), await readFile(source, "utf8"));
  }
  // npm leaves a .gitignore out of packages, so the template cannot hold one.
  await write(".gitignore", `${IGNORED.join("\n")}\n`);
  return path;
}
