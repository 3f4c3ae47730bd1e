import type { Command } from "commander";
import { verifyBuilds } from "../verify/verify-builds";

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("run QA's journeys in a preview, and change nothing")
    .argument("[dir...]", "a build folder or NAME@ID; without one, the live shop")
    .option("--matrix", "also with each other part's previous release, and its canary")
    .action(verifyBuilds);
}
