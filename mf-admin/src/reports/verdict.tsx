import { knowledgeOf } from "@poshak/admin-contracts/report-figures";
import type { Report } from "@poshak/admin-contracts/reports";
import clsx from "clsx";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";
import { Actions, Muted } from "../kit/layout";
import { taka } from "../orders/wording";
import { CsvLink } from "./csv-link";
import { FIXES } from "./fixes";
import { type Gap, GapList } from "./gap-list";
import styles from "./reports.module.css";
import { periodName, verdict } from "./wording";

const NAMED_CAMPAIGNS = 3;

/** Did the period make money? It says so first, and then what the answer lacks. */
export function Verdict({ report }: { report: Report }): ReactElement {
  const { whole, from, to } = report;
  const { words, amount } = verdict(whole);
  const isWhole = knowledgeOf(whole, "profit") === "known";
  const tone = whole.profit < 0 ? styles.loss : isWhole && whole.profit > 0 && styles.gain;
  const margin = isWhole && whole.profit > 0 && whole.sales > 0 && whole.profit / whole.sales;
  return (
    <section aria-label="In short" className={styles.verdict}>
      <div className={styles.answer}>
        <Muted>{periodName(report)}</Muted>
        <h2>
          <span>{`${words} `}</span>
          <span className={clsx(styles.headline, tone)}>{amount}</span>
        </h2>
        <p>
          {`${margin ? `${Math.round(margin * 100)}% of` : "On"} ${taka(whole.sales)} in sales, from ${counted(whole.orders, "order")}.`}
        </p>
        {whole.openOrders > 0 && (
          <Muted>{`${counted(whole.openOrders, "order is", "orders are")} not yet delivered, and may still be refused.`}</Muted>
        )}
      </div>
      <div className={styles.lacks}>
        <GapList gaps={gapsOf(report)} />
        {whole.parcelsWithoutFee > 0 && (
          <Actions>
            <CsvLink
              of="a CSV file"
              text="List the parcels with no fee"
              file="missing-fees"
              query={{ from, to }}
            />
          </Actions>
        )}
      </div>
    </section>
  );
}

function gapsOf(report: Report): Gap[] {
  const { whole, campaignsWithoutCost, nextWithoutGatewayFee, comingBack } = report;
  const names = campaignsWithoutCost.slice(0, NAMED_CAMPAIGNS).join(", ");
  const more = campaignsWithoutCost.length > NAMED_CAMPAIGNS ? " and more" : "";
  return [
    {
      count: comingBack.parcels,
      noun: "parcel",
      lacks: `up to ${taka(comingBack.worth)} of goods coming back, which are in sales and profit until counted`,
      ...FIXES.comingBack,
    },
    { count: whole.piecesWithoutCost, noun: "piece", lacks: "no cost price", ...FIXES.costPrices },
    {
      count: whole.parcelsWithoutFee,
      noun: "parcel",
      lacks: "no courier fee yet",
      ...FIXES.payouts,
    },
    {
      count: whole.paymentsWithoutFee,
      noun: "online payment",
      lacks: "no gateway fee yet",
      to: `/admin/orders/${nextWithoutGatewayFee}`,
      label: whole.paymentsWithoutFee > 1 ? "Enter the first" : "Enter the fee",
    },
    {
      count: campaignsWithoutCost.length,
      noun: "campaign",
      lacks: `no cost entered: ${names}${more}`,
      ...FIXES.campaignCosts,
    },
  ];
}
