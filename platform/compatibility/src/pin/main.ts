import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildCheckout, git } from "../checkout";
import { PAGES_FILE, readPages } from "../links/read-pages";
import { folderOf } from "../releases";
import { readNames, readOpenApi } from "../surface/read-surface";
import { recordData } from "./record-data";
import { writeJson } from "./write-json";

async function pin(revision: string | undefined): Promise<void> {
  if (!revision) throw new Error("Name the released commit: npm run pin -- COMMIT");
  const commit = git("rev-parse", "--verify", `${revision}^{commit}`).slice(0, 7);
  const folder = folderOf(commit);
  if (existsSync(folder)) throw new Error(`${commit} is pinned already, in ${folder}.`);

  const root = buildCheckout(commit);
  // A pin that fails leaves nothing in the repository.
  const draft = await mkdtemp(join(tmpdir(), "poshak-pin-"));
  try {
    await writeJson(draft, "openapi.json", await readOpenApi(root), 3);
    await writeJson(draft, "names.json", await readNames(root));
    await writeJson(draft, PAGES_FILE, readPages(root));
    await recordData(commit, root, draft);
    await cp(draft, folder, { recursive: true });
  } finally {
    await rm(draft, { recursive: true });
  }
  console.log(`Pinned ${commit} in ${folder}`);
}

try {
  await pin(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
