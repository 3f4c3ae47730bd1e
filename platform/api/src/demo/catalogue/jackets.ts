import type { DemoCategory } from "./demo-product";
import { jacketChart } from "./size-charts";

export const jackets: DemoCategory = {
  menu: "MEN",
  name: "Jackets",
  nameBn: "জ্যাকেট",
  chart: jacketChart,
  care: "Dry clean only.",
  products: [
    {
      sku: "JK-601",
      name: "Denim Trucker Jacket",
      nameBn: "ডেনিম জ্যাকেট",
      about:
        "Flap pockets, metal buttons and a hem that ends at the belt. Enough for a Dhaka January.",
      fabric: "Cotton denim, 13 oz",
      price: 3890,
      tag: "NEW",
      colours: ["Indigo"],
      rating: [4.7, 58],
    },
    {
      sku: "JK-602",
      name: "Twill Chore Jacket",
      nameBn: "টুইল জ্যাকেট",
      about:
        "A square-cut, unlined jacket with three patch pockets and room for a sweater beneath.",
      fabric: "Heavy cotton twill",
      price: 3420,
      earlierPrice: 3800,
      tag: "10% OFF",
      colours: ["Olive", "Tan"],
      rating: [4.5, 83],
    },
    {
      sku: "JK-603",
      name: "Festive Koti",
      nameBn: "উৎসবের কটি",
      about:
        "A band-collared waistcoat with brass buttons, which turns a plain panjabi into wedding wear.",
      fabric: "Jacquard, fully lined",
      price: 2950,
      colours: ["Navy", "Maroon"],
      rating: [4.6, 147],
    },
  ],
};
