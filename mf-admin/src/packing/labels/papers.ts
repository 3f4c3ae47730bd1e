import { createStore, type Store } from "poshak/shared/runtime/stored";

/** Lengths are in millimetres. */
export interface Paper {
  id: string;
  name: string;
  page: [width: number, height: number];
  /** How many labels a page has across and down. */
  grid: [columns: number, rows: number];
  /** What is left blank at a label's sides, where a printer cannot reach. */
  margin: number;
  /** The size of its text in points, unless that must shrink. */
  points: number;
}

const A4: Paper["page"] = [210, 297];
const ONE: Paper["grid"] = [1, 1];

export const PAPERS = [
  { id: "a4-8", name: "A4, 8 to a sheet", page: A4, grid: [2, 4], margin: 6, points: 10 },
  { id: "a4-4", name: "A4, 4 to a sheet", page: A4, grid: [2, 2], margin: 6, points: 13 },
  { id: "4x6", name: "4 × 6 in labels", page: [101.6, 152.4], grid: ONE, margin: 4, points: 14 },
  { id: "3x4", name: "3 × 4 in labels", page: [76.2, 101.6], grid: ONE, margin: 3, points: 11 },
  { id: "3x2", name: "3 × 2 in labels", page: [76.2, 50.8], grid: ONE, margin: 2.5, points: 8 },
  { id: "80", name: "80 mm roll", page: [80, 100], grid: ONE, margin: 4, points: 11 },
  { id: "58", name: "58 mm roll", page: [58, 100], grid: ONE, margin: 5, points: 9 },
] as const satisfies Paper[];

export function paperById(id: unknown): Paper {
  return PAPERS.find((paper) => paper.id === id) ?? PAPERS[0];
}

/** Kept by the device, since that is what a printer is plugged into. */
export const chosenPaper: Store<Paper> = createStore({
  key: "admin:label-paper",
  read: paperById,
  // As JSON, so that "58" is not read back as a number.
  write: ({ id }) => JSON.stringify(id),
});

export function labelSize({ page, grid }: Paper): { width: number; height: number } {
  return { width: page[0] / grid[0], height: page[1] / grid[1] };
}
