import type { Taka } from "poshak/shared/contracts/money";
import type { SizeChart } from "./size-charts";

export interface DemoProduct {
  sku: string;
  name: string;
  nameBn: string;
  about: string;
  fabric: string;
  /** In taka. */
  price: Taka;
  earlierPrice?: Taka;
  tag?: "Hot Sale" | "NEW" | "10% OFF";
  colours: string[];
  /** Sizes with no stock in any colour. */
  soldOut?: string[] | "all";
  /** Sizes with only two left in each colour. */
  nearlyGone?: string[];
  rating?: [stars: number, count: number];
}

export interface DemoCategory {
  menu: "MEN" | "WOMEN";
  name: string;
  nameBn: string;
  chart: SizeChart;
  care: string;
  products: DemoProduct[];
}
