import { refusedShare } from "@poshak/admin-contracts/report-figures";
import { dividesOrders, type Outcomes, type Refusals } from "@poshak/admin-contracts/reports";
import { formatNumber } from "poshak/shared/text/number";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";
import type { Column } from "../kit/data-table";
import { Muted } from "../kit/layout";
import { Breakdown } from "./breakdown";
import { FIXES } from "./fixes";
import { GapList } from "./gap-list";
import { OverTime, type Series } from "./over-time";
import styles from "./reports.module.css";
import { percent, periodName } from "./wording";

const SERIES: Series<Outcomes>[] = [
  { name: "Parcels refused, in percent", colour: "ink", value: refusedShare },
];

const COLUMNS: Column<Outcomes>[] = [
  { header: "Delivered", kind: "number", cell: (row) => formatNumber(row.delivered, "en") },
  { header: "Refused", kind: "number", cell: (row) => formatNumber(row.refused, "en") },
  { header: "Share refused", kind: "number", cell: (row) => percent(refusedShare(row)) },
];

function describe({ delivered, refused }: Outcomes): string {
  const parcels = delivered + refused;
  if (parcels === 0) return "None delivered or refused yet.";
  return `${formatNumber(refused, "en")} of ${counted(parcels, "parcel")} refused.`;
}

export function RefusalsReport({ report }: { report: Refusals }): ReactElement {
  const { whole, by, comingBack } = report;
  const overlap = dividesOrders(by) ? ` A parcel counts for each ${by} in it.` : "";
  return (
    <>
      <section aria-label="In short" className={styles.verdict}>
        <div className={styles.answer}>
          <Muted>{periodName(report)}</Muted>
          <h2>
            <span>{"Parcels refused "}</span>
            <span className={styles.headline}>{percent(refusedShare(whole))}</span>
          </h2>
          <p>{describe(whole)}</p>
          <Muted>
            A parcel is left out until it is delivered, or has come back and been counted.
          </Muted>
        </div>
        <GapList
          gaps={[
            {
              count: comingBack.parcels,
              noun: "parcel",
              lacks: "goods coming back, and cannot show as refused until those are counted",
              ...FIXES.comingBack,
            },
          ]}
        />
      </section>
      {whole.delivered + whole.refused > 0 && (
        <>
          <OverTime<Outcomes>
            report={report}
            subject="Refusals"
            series={SERIES}
            lowestTop={10}
            columns={COLUMNS}
            describe={(stretch) => [describe(stretch)]}
          />
          <Breakdown<Outcomes>
            report={report}
            subject="Refusals"
            text={`Those with the most refusals come first.${overlap}`}
            columns={COLUMNS}
            measure={(row) => row.refused}
          />
        </>
      )}
    </>
  );
}
