import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { declares, readSetting } from "poshak/internal/federation/grant";
import type { Needs } from "poshak/internal/federation/needs";
import { SHELL } from "poshak/internal/federation/release";
import { loadKit } from "../load-kit";
import { bundledParts, packageRoot } from "../package-paths";
import { type Assignments, addAssignment } from "../releases/part-settings";
import { useDevelopmentShell } from "../server/development-shell";

export function addDevCommand(program: Command): void {
  program
    .command("dev")
    .description(
      "run the remote in this folder with hot reload; in Poshak's own folder, every part",
    )
    .option("--set <name=value>", "give one of its settings a value for this run", addAssignment)
    .action(develop);
}

async function develop({ set = {} }: { set?: Assignments }): Promise<void> {
  const { developPart } = await loadKit(import("@poshak/remote-kit/develop-part"));
  const { readPart } = await import("@poshak/remote-kit/part");
  const { startShop } = await import("../server/start-shop");
  const here = realpathSync(".");
  const roots = here === packageRoot ? bundledParts() : [here];
  checkOverrides(
    set,
    roots.map((root) => readPart(root).needs),
  );
  await startShop({
    async prepare(server) {
      if (!roots.includes(join(packageRoot, SHELL))) await useDevelopmentShell(server);
      for (const root of roots) {
        const stop = await developPart(root, (folder, baseUrl) =>
          server.gateway.useDevelopmentBuild(folder, baseUrl, set),
        );
        server.app.addHook("onClose", stop);
      }
    },
  });
}

/** A value goes to each of the parts that declares its name. */
function checkOverrides(set: Assignments, declared: (Needs | undefined)[]): void {
  for (const [name, text] of Object.entries(set)) {
    const needs = declared.find((one) => declares(one, name)) ?? declared.find(Boolean);
    const { fault } = readSetting(needs, name, text);
    if (fault) throw new Error(fault);
  }
}
