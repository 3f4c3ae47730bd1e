import type { Command } from "commander";
import { loadKit } from "../load-kit";

export function addBuildCommand(program: Command): void {
  program
    .command("build")
    .description("build the remote in this folder into dist")
    .action(async () => {
      const { buildPart } = await loadKit(import("@poshak/remote-kit/build-part"));
      const { manifest } = await buildPart(process.cwd());
      console.log(`Built ${manifest.name} ${manifest.release} in dist`);
    });
}
