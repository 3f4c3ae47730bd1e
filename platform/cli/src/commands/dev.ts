import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { SHELL } from "poshak/shared/contracts/release";
import { loadKit } from "../load-kit";
import { bundledParts, packageRoot } from "../package-paths";
import { useDevelopmentShell } from "../server/development-shell";

export function addDevCommand(program: Command): void {
  program
    .command("dev")
    .description(
      "run the remote in this folder with hot reload; in Poshak's own folder, every part",
    )
    .action(develop);
}

async function develop(): Promise<void> {
  const { developPart } = await loadKit(import("@poshak/remote-kit/develop-part"));
  const { startShop } = await import("../server/start-shop");
  const here = realpathSync(".");
  const roots = here === packageRoot ? bundledParts() : [here];
  await startShop({
    async prepare(server) {
      if (!roots.includes(join(packageRoot, SHELL))) await useDevelopmentShell(server);
      for (const root of roots) {
        server.app.addHook("onClose", await developPart(root, server.gateway.useDevelopmentBuild));
      }
    },
  });
}
