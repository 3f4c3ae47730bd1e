import type { Command } from "commander";
import { startShop } from "../server/start-shop";

export function addStartCommand(program: Command): void {
  program
    .command("start")
    .description("migrate the database and serve the shop")
    .option("--empty", "leave a new shop without the demo catalogue")
    .action(startShop);
}
