import type { Command } from "commander";

export function addStaffCommands(_program: Command): void {}
