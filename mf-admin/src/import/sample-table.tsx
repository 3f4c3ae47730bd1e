import type { ImportPreview } from "@poshak/admin-contracts/import";
import { toPoisha } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";
import { type Column, DataTable } from "../kit/data-table";
import { Muted } from "../kit/layout";

const MAX_NAMES = 8;

const listed = (names: string[]): string =>
  names.slice(0, MAX_NAMES).join(", ") + (names.length > MAX_NAMES ? "…" : "");

const columns: Column<ImportPreview["sample"][number]>[] = [
  {
    header: "Product",
    cell: ({ name, menu, category }) => (
      <>
        <span>{name}</span>
        <Muted>{`${menu} · ${category}`}</Muted>
      </>
    ),
  },
  { header: "Colours", cell: ({ colours }) => listed(colours) },
  { header: "Sizes", cell: ({ sizes }) => listed(sizes) },
  {
    header: "Price from",
    kind: "number",
    cell: ({ lowestPrice }) => formatMoney(toPoisha(lowestPrice), "en"),
  },
  {
    header: "Change",
    cell: ({ isNew }) => (isNew ? <Badge tone="success">New</Badge> : <Badge>Update</Badge>),
  },
];

export function SampleTable({ preview }: { preview: ImportPreview }): ReactElement {
  const rest = preview.products - preview.sample.length;
  return (
    <>
      <DataTable
        label="Products in the file"
        columns={columns}
        rows={preview.sample}
        rowId={({ row }) => row}
        empty={{ title: "No products" }}
      />
      {rest > 0 && <Muted>{`And ${counted(rest, "more product")}.`}</Muted>}
    </>
  );
}
