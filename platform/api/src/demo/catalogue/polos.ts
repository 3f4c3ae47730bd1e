import type { DemoCategory } from "./demo-product";
import { knitChart } from "./size-charts";

export const polos: DemoCategory = {
  menu: "MEN",
  name: "Polos",
  nameBn: "পোলো",
  chart: knitChart,
  care: "Machine wash cold with like colours. Dry in the shade.",
  products: [
    {
      sku: "PL-301",
      name: "Piqué Polo",
      nameBn: "পিকে পোলো",
      about:
        "Breathable piqué with a ribbed collar that keeps its shape, and a two-button placket.",
      fabric: "Combed cotton piqué",
      price: 1190,
      tag: "Hot Sale",
      colours: ["Forest", "Navy", "White"],
      rating: [4.5, 918],
    },
    {
      sku: "PL-302",
      name: "Tipped Collar Polo",
      nameBn: "টিপড কলার পোলো",
      about:
        "A fine contrast line edges the collar and cuffs. Smooth, cool and smart enough for Thursdays at work.",
      fabric: "Mercerised cotton",
      price: 1350,
      tag: "NEW",
      colours: ["Maroon", "Oat"],
      rating: [4.4, 63],
    },
    {
      sku: "PL-303",
      name: "Block Stripe Polo",
      nameBn: "চওড়া স্ট্রাইপ পোলো",
      about: "Broad knitted stripes under a plain collar, in a jersey with some weight to it.",
      fabric: "Cotton jersey",
      price: 1260,
      earlierPrice: 1400,
      tag: "10% OFF",
      colours: ["Navy"],
      soldOut: ["M"],
      rating: [4, 112],
    },
  ],
};
