import { FIGURE_NAMES, knowledgeOf } from "@poshak/admin-contracts/report-figures";
import { dividesOrders, type Figures, type Report } from "@poshak/admin-contracts/reports";
import { toTaka } from "poshak/shared/contracts/money";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { SelectField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { Actions, Panel } from "../kit/layout";
import { Amounts } from "../orders/amounts";
import { taka } from "../orders/wording";
import { Breakdown } from "./breakdown";
import { CsvLink } from "./csv-link";
import { figureColumns, salesColumns } from "./figure-columns";
import { OverTime, type Series } from "./over-time";
import styles from "./reports.module.css";
import { Statement } from "./statement";
import { Verdict } from "./verdict";
import { isEmpty, periodName, verdict } from "./wording";

const isWhole = (stretch: Figures): boolean => knowledgeOf(stretch, "profit") === "known";

const profitIf =
  (holds: (stretch: Figures) => boolean): Series<Figures>["value"] =>
  (stretch) =>
    holds(stretch) ? toTaka(stretch.profit) : null;

const SERIES: Series<Figures>[] = [
  { name: "Sales", colour: "line-on-sunken", width: 0.8, value: ({ sales }) => toTaka(sales) },
  {
    name: "Profit",
    colour: "success",
    width: 0.5,
    value: profitIf((s) => isWhole(s) && s.profit > 0),
  },
  {
    name: "Loss",
    colour: "danger",
    width: 0.5,
    value: profitIf((s) => isWhole(s) && s.profit < 0),
  },
  {
    name: "Profit at most: costs are missing",
    colour: "warning",
    width: 0.5,
    isOutline: true,
    value: profitIf((stretch) => !isWhole(stretch)),
  },
];

function describe(stretch: Figures): string[] {
  const { words, amount } = verdict(stretch);
  return [`Sales ${taka(stretch.sales)}`, `${words} ${amount}`];
}

export function ProfitReport({ report }: { report: Report }): ReactElement {
  const { whole } = report;
  if (isEmpty(whole)) {
    return (
      <>
        <EmptyState
          title="No orders in this period"
          text={`${periodName(report)}. An order counts on the day when it was placed.`}
        />
        <ForAccountant {...report} />
      </>
    );
  }
  return (
    <>
      <Verdict report={report} />
      <div className={styles.pair}>
        <Statement report={report} />
        <OverTime<Figures>
          report={report}
          subject="Profit"
          series={SERIES}
          lowestTop={1000}
          columns={figureColumns(report, "orders")}
          describe={describe}
        />
      </div>
      <ProfitBreakdown report={report} />
      <div className={styles.pair}>
        <Panel title="Where the money is" text="For the orders of this period, before fees.">
          <Amounts
            rows={[
              [FIGURE_NAMES.received, whole.received],
              [FIGURE_NAMES.withCouriers, whole.withCouriers],
              [FIGURE_NAMES.toCollect, whole.toCollect],
              whole.refundsDue > 0 && [FIGURE_NAMES.refundsDue, -whole.refundsDue],
              ["In all", whole.received + whole.withCouriers + whole.toCollect - whole.refundsDue],
            ]}
          />
        </Panel>
        <ForAccountant {...report} />
      </div>
    </>
  );
}

function ForAccountant({ from, to }: Report): ReactElement {
  return (
    <Panel
      title="For your accountant"
      text="Every entry in the books: those made in this period, or those of this period's orders, which add up to this report."
    >
      <Actions>
        <CsvLink of="ledger" text="By entry's day" file="ledger" query={{ from, to }} />
        <CsvLink
          of="ledger"
          text="By order's day"
          file="ledger"
          query={{ from, to, dated: "order" }}
        />
        <CsvLink of="what couriers paid" text="Payouts" file="payouts" query={{ from, to }} />
      </Actions>
    </Panel>
  );
}

const RANKINGS = ["sales", "profit", "discounts", "returns"] as const;

function ProfitBreakdown({ report }: { report: Report }): ReactElement {
  const [ranking, setRanking] = useState<(typeof RANKINGS)[number]>("sales");
  const count = dividesOrders(report.by) ? "pieces" : "orders";
  const isOfSales = ranking === "discounts" || ranking === "returns";
  const apart = dividesOrders(report.by) ? "Delivery, fees and adverts have" : "Adverts have";
  return (
    <Breakdown<Figures>
      report={report}
      subject="Profit"
      text={report.by === "campaign" ? "In taka." : `In taka. ${apart} a row of their own.`}
      columns={isOfSales ? salesColumns(report.by) : figureColumns(report, count)}
      measure={(row) => row[ranking]}
    >
      <SelectField
        label="Rank by"
        hideLabel
        className={styles.ranking}
        value={ranking}
        onChange={({ target }) => setRanking(RANKINGS[target.selectedIndex] ?? "sales")}
      >
        {RANKINGS.map((name) => (
          <option key={name} value={name}>{`Most ${name} first`}</option>
        ))}
      </SelectField>
    </Breakdown>
  );
}
