import {
  PRODUCTS_PER_PAGE,
  type ProductRow,
  type ProductRows,
  type ProductStatus,
} from "@poshak/admin-contracts/products";
import { toPoisha } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";
import { formatNumber } from "poshak/shared/text/number";
import { Button } from "poshak/shared/ui/button";
import type { EmptyStateProps } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { adminCall } from "../kit/admin-call";
import { type Column, DataTable } from "../kit/data-table";
import { Muted } from "../kit/layout";
import { useAction } from "../kit/use-action";
import { PRODUCTS_API } from "./calls";
import { ProductSummary } from "./product-summary";

const COLUMNS: Column<ProductRow>[] = [
  { header: "Product", cell: (product) => <ProductSummary product={product} linked /> },
  { header: "Category", cell: ({ menu, category }) => `${menu} / ${category}` },
  { header: "Price", kind: "number", cell: priceRange },
  { header: "Stock", kind: "number", cell: stockCell },
];

const MOVES: { status: ProductStatus; label: string; done: string }[] = [
  { status: "active", label: "Put in the shop", done: "Now in the shop" },
  { status: "draft", label: "Make draft", done: "Hidden from shoppers" },
  { status: "archived", label: "Archive", done: "Archived" },
];

interface ProductTableProps {
  products: ProductRows;
  empty: EmptyStateProps;
}

export function ProductTable({ products, empty }: ProductTableProps): ReactElement {
  const { run, busy } = useAction();

  function bulkActions(rows: ProductRow[], clear: () => void): ReactElement[] {
    const ids = rows.map((row) => row.id);
    const moves = MOVES.filter(({ status }) => rows.some((row) => row.status !== status));
    return moves.map(({ status, label, done }) => {
      const move = (): Promise<unknown> =>
        adminCall({ method: "PATCH", path: PRODUCTS_API, body: { ids, status } });
      return (
        <Button
          key={status}
          variant="secondary"
          size="small"
          disabled={busy}
          onClick={async () => (await run(move, done)) && clear()}
        >
          {label}
        </Button>
      );
    });
  }

  return (
    <DataTable
      label="Products"
      columns={COLUMNS}
      rows={products.items}
      rowId={({ id }) => id}
      empty={empty}
      paging={{ total: products.total, pageSize: PRODUCTS_PER_PAGE }}
      selection={{ label: ({ name }) => name, actions: bulkActions }}
    />
  );
}

function priceRange({ lowestPrice, highestPrice }: ProductRow): string {
  const prices = [...new Set([lowestPrice, highestPrice])];
  return prices.map((taka) => formatMoney(toPoisha(taka), "en")).join(" – ");
}

function stockCell({ id, stock, sizesSoldOut }: ProductRow): ReactElement {
  return (
    <>
      <Link to={`/admin/products/${id}/stock`}>
        {stock === 0 ? "Sold out" : `${formatNumber(stock, "en")} in stock`}
      </Link>
      {stock > 0 && sizesSoldOut > 0 && <Muted>{`${sizesSoldOut} sold out`}</Muted>}
    </>
  );
}
