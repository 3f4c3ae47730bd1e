import { Command } from "commander";
import { version } from "poshak/package.json";
import { addBackupCommands } from "./commands/backup";
import { addBuildCommand } from "./commands/build";
import { addCreateRemoteCommand } from "./commands/create-remote";
import { addDevCommand } from "./commands/dev";
import { addExportCommands } from "./commands/export";
import { addImportCommands } from "./commands/import";
import { addReleaseCommands } from "./commands/releases";
import { addStaffCommands } from "./commands/staff";
import { addStartCommand } from "./commands/start";
import { addVerifyCommand } from "./commands/verify";
import { loadEnvFile } from "./settings";

const program = new Command("poshak").version(version).showHelpAfterError();
addStartCommand(program);
addImportCommands(program);
addExportCommands(program);
addStaffCommands(program);
addBackupCommands(program);
addCreateRemoteCommand(program);
addDevCommand(program);
addBuildCommand(program);
addReleaseCommands(program);
addVerifyCommand(program);

try {
  loadEnvFile();
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
