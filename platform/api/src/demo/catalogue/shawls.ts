import type { DemoCategory } from "./demo-product";
import { shawlChart } from "./size-charts";

export const shawls: DemoCategory = {
  menu: "MEN",
  name: "Shawls",
  nameBn: "শাল",
  chart: shawlChart,
  care: "Dry clean only.",
  products: [
    {
      sku: "SW-651",
      name: "Handloom Wool Shawl",
      nameBn: "তাঁতের উলের শাল",
      about: "A full-size chador with a woven border and knotted fringe, for foggy mornings.",
      fabric: "Wool and cotton",
      price: 2750,
      colours: ["Charcoal"],
      rating: [4.8, 39],
    },
  ],
};
