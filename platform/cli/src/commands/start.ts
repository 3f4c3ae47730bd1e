import type { Command } from "commander";

export function addStartCommand(program: Command): void {
  program
    .command("start")
    .description("migrate the database and serve the shop")
    .option("--empty", "leave a new shop without the demo catalogue")
    .action(async (options: { empty?: boolean }) => {
      const { startShop } = await import("../server/start-shop");
      await startShop(options);
    });
}
