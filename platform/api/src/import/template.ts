import { BYTE_ORDER_MARK, csvLines } from "../kernel/csv";

const HEADERS = "Name,Colour,Size,Price,Stock,Menu,Category,SKU,Pictures,Description".split(",");
const ROWS = [
  ["Cotton Tee", "White", "M", 1850, 12, "EVERYDAY", "Tees", "TE-01", "white.jpg", "Soft cotton."],
  ["Cotton Tee", "White", "L", 1850, 8, "EVERYDAY", "Tees", "TE-01", "", ""],
  ["Cotton Tee", "Navy", "M", 1950, 5, "EVERYDAY", "Tees", "TE-01", "navy.jpg", ""],
  ["Jamdani Saree", "Red", "", 6500, 3, "FESTIVE", "Saree", "SR-01", "red-1.jpg, red-2.jpg", ""],
];
const COSTS = ["Cost price", 900, 900, 950, 4200];

/** A plain sheet to fill in, with rows that show how. */
export function template({ withCosts = false } = {}): string {
  const lines = [HEADERS, ...ROWS].map((row, at) => (withCosts ? [...row, COSTS[at]] : row));
  return BYTE_ORDER_MARK + csvLines(lines);
}
