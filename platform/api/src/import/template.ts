import { BYTE_ORDER_MARK, csvLines } from "../kernel/csv";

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
      "Cotton Tee",
      "White",
      "M",
      1850,
      12,
      "EVERYDAY",
      "Tees",
      "TE-01",
      "white.jpg",
      "Soft cotton.",
    ],
    ["Cotton Tee", "White", "L", 1850, 8, "EVERYDAY", "Tees", "TE-01", "", ""],
    ["Cotton Tee", "Navy", "M", 1950, 5, "EVERYDAY", "Tees", "TE-01", "navy.jpg", ""],
    ["Jamdani Saree", "Red", "", 6500, 3, "FESTIVE", "Saree", "SR-01", "red-1.jpg, red-2.jpg", ""],
  ]);
