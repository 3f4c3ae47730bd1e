import { BYTE_ORDER_MARK, csvLines } from "../core/csv";

/** A plain sheet to fill in, with rows that show how. */
export const TEMPLATE =
  BYTE_ORDER_MARK +
  csvLines([
    [
      "Name",
      "Colour",
      "Size",
      "Price",
      "Stock",
      "Menu",
      "Category",
      "SKU",
      "Pictures",
      "Description",
    ],
    [
      "Cotton Panjabi",
      "White",
      "M",
      1850,
      12,
      "MEN",
      "Panjabi",
      "PJ-01",
      "white.jpg",
      "Soft cotton.",
    ],
    ["Cotton Panjabi", "White", "L", 1850, 8, "MEN", "Panjabi", "PJ-01", "", ""],
    ["Cotton Panjabi", "Navy", "M", 1950, 5, "MEN", "Panjabi", "PJ-01", "navy.jpg", ""],
    ["Jamdani Saree", "Red", "", 6500, 3, "WOMEN", "Saree", "SR-01", "red-1.jpg, red-2.jpg", ""],
  ]);
