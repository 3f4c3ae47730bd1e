import type { DemoCategory } from "./demo-product";
import { panjabiChart } from "./size-charts";

export const panjabis: DemoCategory = {
  menu: "MEN",
  name: "Panjabi",
  nameBn: "পাঞ্জাবি",
  chart: panjabiChart,
  care: "Hand wash cold on its own. Dry in the shade and iron on the reverse.",
  products: [
    {
      sku: "PJ-101",
      name: "Embroidered Cotton Panjabi",
      nameBn: "এমব্রয়ডারি করা সুতি পাঞ্জাবি",
      about:
        "A vine of small leaves runs down the placket and around the band collar. Cut straight, with side slits, for Eid mornings and long family lunches.",
      fabric: "Fine combed cotton",
      price: 3450,
      tag: "NEW",
      colours: ["Ivory", "Navy", "Sage"],
      rating: [4.8, 214],
    },
    {
      sku: "PJ-102",
      name: "Jamdani Motif Panjabi",
      nameBn: "জামদানি নকশার পাঞ্জাবি",
      about:
        "Small jamdani flowers are woven into the cloth, so they never fade or peel. Light enough for a June wedding.",
      fabric: "Cotton jacquard",
      price: 4290,
      tag: "Hot Sale",
      colours: ["Maroon", "White"],
      soldOut: ["46"],
      rating: [4.7, 386],
    },
    {
      sku: "PJ-103",
      name: "Everyday Khadi Panjabi",
      nameBn: "খাদি পাঞ্জাবি",
      about:
        "Plain, airy khadi with a natural slub and wooden buttons. It softens with every wash.",
      fabric: "Handloom khadi cotton",
      price: 1980,
      earlierPrice: 2200,
      tag: "10% OFF",
      colours: ["Oat", "Olive"],
      rating: [4.4, 158],
    },
    {
      sku: "PJ-104",
      name: "Festive Silk Panjabi",
      nameBn: "উৎসবের সিল্ক পাঞ্জাবি",
      about: "A quiet sheen, with gold thread at the placket, collar and cuffs. Made for evenings.",
      fabric: "Silk and cotton blend",
      price: 6850,
      colours: ["Black", "Emerald"],
      nearlyGone: ["44"],
      rating: [4.9, 72],
    },
    {
      sku: "PJ-105",
      name: "Block Print Panjabi",
      nameBn: "ব্লক প্রিন্ট পাঞ্জাবি",
      about:
        "Printed all over with a small wood-block bud. An easy choice for Boishakh or a holud.",
      fabric: "Cotton voile",
      price: 2650,
      colours: ["Indigo", "Mustard"],
      rating: [4.3, 97],
    },
    {
      sku: "PJ-106",
      name: "Fine Stripe Panjabi",
      nameBn: "চিকন ডোরাকাটা পাঞ্জাবি",
      about:
        "A narrow woven stripe on crisp cotton, neat enough for Friday and cool enough for the walk home.",
      fabric: "Yarn-dyed cotton",
      price: 2350,
      colours: ["Sky Blue"],
    },
  ],
};
