import { join, resolve } from "node:path";
import { scaffold } from "@poshak/remote-kit/scaffold";
import type { Command } from "commander";
import { packageRoot } from "../package-paths";

export function addCreateRemoteCommand(program: Command): void {
  program
    .command("create-remote")
    .argument("<dir>", "a new folder; its name becomes the remote's")
    .description("scaffold a remote with a page and a test")
    .action(async (dir: string) => {
      const path = await scaffold(resolve(dir), join(packageRoot, "platform/remote-kit/template"));
      console.log(
        `Created ${dir}. In it, run \`npm install\` with Poshak's tarball or git URL as its argument,\n` +
          `then \`npm run dev\`, and open ${path}. In Poshak's own repository, run \`npm run dev\` at the root.`,
      );
    });
}
