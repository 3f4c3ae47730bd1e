import { type Command, Option } from "commander";
import { printExport } from "../catalogue/print-export";

interface LedgerOptions {
  from?: string;
  to?: string;
  dated: "entry" | "order";
}

export function addLedgerExport(kinds: Command): void {
  const dated = new Option("--dated <by>", "choose entries by their own day or their order's");
  kinds
    .command("ledger")
    .description("every ledger entry of a period, for an accountant")
    .option(
      "--from <day>",
      "the first day in Dhaka, such as 2026-03-01 (default: the month's first)",
    )
    .option("--to <day>", "the last day (default: today)")
    .addOption(dated.choices(["entry", "order"]).default("entry"))
    .action(async ({ dated, ...days }: LedgerOptions) => {
      const { exportLedger } = await import("@poshak/api/reports/ledger/export-ledger");
      const { typedPeriod } = await import("@poshak/api/reports/period");
      const period = typedPeriod(days, Date.now());
      await printExport(({ db }) => exportLedger(db, period, dated));
    });
}
