import type { DemoCategory } from "./demo-product";
import { jackets } from "./jackets";
import { kurtis } from "./kurtis";
import { palazzos } from "./palazzos";
import { panjabis } from "./panjabis";
import { polos } from "./polos";
import { sarees } from "./sarees";
import { shawls } from "./shawls";
import { shirts } from "./shirts";
import { tees } from "./tees";
import { trousers } from "./trousers";

export const demoCatalogue: DemoCategory[] = [
  panjabis,
  shirts,
  polos,
  tees,
  trousers,
  jackets,
  shawls,
  kurtis,
  sarees,
  palazzos,
];

export const NEW_ARRIVALS = [
  "PJ-101",
  "SH-202",
  "SH-201",
  "JK-601",
  "PL-302",
  "SH-205",
  "PJ-102",
  "TS-403",
];

/** The first rows of the men's list. */
export const LEADING = [
  "PJ-102",
  "SH-201",
  "JK-601",
  "SH-203",
  "PJ-101",
  "SH-205",
  "PL-302",
  "PJ-105",
];
