import type { RunningOut, StockReport } from "@poshak/admin-contracts/reports";
import { toTaka } from "poshak/shared/contracts/money";
import { MISSING, type Table } from "../table-csv";

export function stockValueTable(products: StockReport["products"]): Table {
  const rows = products.map(({ name, pieces, atPrice, atCost, piecesWithoutCost }) => {
    const cost = piecesWithoutCost === pieces ? MISSING : toTaka(atCost);
    return [name, pieces, toTaka(atPrice), cost, piecesWithoutCost];
  });
  return [["Product", "Pieces", "At price", "At cost", "Pieces with no cost price"], ...rows];
}

export function runningOutTable(sizes: RunningOut[]): Table {
  const rows = sizes.map(({ name, colour, size, stock, sold, days, daysLeft }) => {
    return [name, colour, size, stock, sold, days, daysLeft];
  });
  return [["Product", "Colour", "Size", "In stock", "Sold", "In days", "Days left"], ...rows];
}
