import {
  RATE_DAYS,
  type RunningOut,
  SOON_DAYS,
  type StockReport as Stock,
  type StockValue,
} from "@poshak/admin-contracts/reports";
import type { Poisha } from "poshak/shared/contracts/money";
import { formatNumber } from "poshak/shared/text/number";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import type { Column } from "../kit/data-table";
import { Muted, Panel } from "../kit/layout";
import { itemName, taka } from "../orders/wording";
import { CsvLink } from "./csv-link";
import { bare, Missing } from "./figure";
import { FIXES } from "./fixes";
import { GapList } from "./gap-list";
import { LongTable } from "./long-table";
import styles from "./reports.module.css";

function AtCost({ of, write }: { of: StockValue; write(amount: Poisha): string }): ReactElement {
  if (of.pieces > 0 && of.piecesWithoutCost === of.pieces) return <Missing />;
  return (
    <>
      {write(of.atCost)}
      {of.piecesWithoutCost > 0 && <small className={styles.gap}> so far</small>}
    </>
  );
}

const VALUE_COLUMNS: Column<Stock["products"][number]>[] = [
  {
    header: "Product",
    cell: ({ id, name }) => (id ? <Link to={`/admin/products/${id}`}>{name}</Link> : name),
  },
  { header: "Pieces", kind: "number", cell: ({ pieces }) => formatNumber(pieces, "en") },
  { header: "At cost", kind: "number", cell: (row) => <AtCost of={row} write={bare} /> },
  { header: "At price", kind: "number", cell: ({ atPrice }) => bare(atPrice) },
];

const SOON_COLUMNS: Column<RunningOut>[] = [
  {
    header: "Size",
    cell: (size) => <Link to={`/admin/products/${size.productId}/stock`}>{itemName(size)}</Link>,
  },
  { header: "In stock", kind: "number", cell: ({ stock }) => formatNumber(stock, "en") },
  { header: "Sold", kind: "number", cell: ({ sold, days }) => `${sold} in ${days} days` },
  {
    header: "Lasts",
    kind: "number",
    cell: ({ stock, daysLeft }) => (
      <Badge tone={stock > 0 ? "warning" : "danger"}>
        {stock > 0 ? counted(daysLeft, "day") : "Sold out"}
      </Badge>
    ),
  },
];

export function StockReport({ whole, products, runningOut }: Stock): ReactElement {
  const { total, sizes } = runningOut;
  const rest = total > sizes.length ? ` The CSV has all ${formatNumber(total, "en")}.` : "";
  return (
    <>
      <section aria-label="In short" className={styles.verdict}>
        <div className={styles.answer}>
          <Muted>Now</Muted>
          <h2>
            <span>{"Stock at cost "}</span>
            <span className={styles.headline}>
              <AtCost of={whole} write={taka} />
            </span>
          </h2>
          <p>{`${counted(whole.pieces, "piece")}, worth ${taka(whole.atPrice)} at your prices.`}</p>
        </div>
        <GapList
          gaps={[
            {
              count: whole.piecesWithoutCost,
              noun: "piece",
              lacks: "no cost price",
              ...FIXES.costPrices,
            },
          ]}
        />
      </section>
      <Panel
        title="Running out"
        text={`Sizes that will last ${SOON_DAYS} days or less, as they sold in the last ${RATE_DAYS}.${rest}`}
        actions={<CsvLink of="Running out" file="stock" query={{ table: "running-out" }} />}
      >
        <LongTable
          label="Running out"
          columns={SOON_COLUMNS}
          rows={sizes}
          rowId={({ sizeId }) => sizeId}
          empty="Nothing is about to run out"
        />
      </Panel>
      <Panel
        title="Stock by product"
        text="In taka. Prices are before any sale."
        actions={<CsvLink of="Stock by product" file="stock" query={{ table: "value" }} />}
      >
        <LongTable
          label="Stock by product"
          columns={VALUE_COLUMNS}
          rows={products}
          last={products.length > 0 ? [{ ...whole, id: null, name: "In all" }] : []}
          rowId={({ id, name }) => id ?? name}
          empty="Nothing is in stock"
        />
      </Panel>
    </>
  );
}
