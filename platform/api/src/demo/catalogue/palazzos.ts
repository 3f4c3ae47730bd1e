import type { DemoCategory } from "./demo-product";
import { palazzoChart } from "./size-charts";

export const palazzos: DemoCategory = {
  menu: "WOMEN",
  name: "Palazzo",
  nameBn: "পালাজো",
  chart: palazzoChart,
  care: "Machine wash cold with like colours. Dry in the shade.",
  products: [
    {
      sku: "PZ-901",
      name: "Wide Leg Palazzo",
      nameBn: "ওয়াইড লেগ পালাজো",
      about: "A wide, fluid leg from a soft drawstring waist. It goes under every kurti.",
      fabric: "Linen and viscose",
      price: 1150,
      colours: ["Oat", "Black"],
      rating: [4.4, 245],
    },
  ],
};
