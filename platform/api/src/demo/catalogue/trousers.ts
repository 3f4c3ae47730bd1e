import type { DemoCategory } from "./demo-product";
import { trouserChart } from "./size-charts";

export const trousers: DemoCategory = {
  menu: "MEN",
  name: "Trousers",
  nameBn: "প্যান্ট",
  chart: trouserChart,
  care: "Machine wash cold with like colours. Dry in the shade.",
  products: [
    {
      sku: "TR-501",
      name: "Stretch Chinos",
      nameBn: "স্ট্রেচ চিনো প্যান্ট",
      about: "A mid rise and a gently tapered leg, with just enough stretch for a day on the move.",
      fabric: "Cotton twill with 2% elastane",
      price: 1950,
      tag: "Hot Sale",
      colours: ["Khaki", "Navy", "Olive"],
      soldOut: ["38"],
      rating: [4.5, 671],
    },
    {
      sku: "TR-502",
      name: "Straight Fit Jeans",
      nameBn: "স্ট্রেইট ফিট জিন্স",
      about:
        "Five pockets, amber stitching and a straight leg, in denim that fades to suit its owner.",
      fabric: "Cotton denim, 12 oz",
      price: 2520,
      earlierPrice: 2800,
      tag: "10% OFF",
      colours: ["Indigo"],
      rating: [4.4, 455],
    },
    {
      sku: "TR-503",
      name: "Tailored Trousers",
      nameBn: "ফরমাল প্যান্ট",
      about: "A pressed crease and a clean front, in a light cloth that resists wrinkles.",
      fabric: "Viscose blend suiting",
      price: 2390,
      colours: ["Charcoal"],
      rating: [4.2, 134],
    },
    {
      sku: "TR-504",
      name: "Cotton Pajama",
      nameBn: "সুতি পায়জামা",
      about: "The partner to every panjabi: a drawstring waist and a narrow, straight leg.",
      fabric: "Cotton poplin",
      price: 890,
      colours: ["White"],
      rating: [4.3, 289],
    },
  ],
};
