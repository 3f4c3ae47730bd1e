import type { DemoCategory } from "./demo-product";
import { kurtiChart } from "./size-charts";

export const kurtis: DemoCategory = {
  menu: "WOMEN",
  name: "Kurti",
  nameBn: "কুর্তি",
  chart: kurtiChart,
  care: "Hand wash cold on its own. Dry in the shade and iron on the reverse.",
  products: [
    {
      sku: "KT-701",
      name: "Embroidered Yoke Kurti",
      nameBn: "এমব্রয়ডারি করা কুর্তি",
      about:
        "Leaves and flowers are stitched around a notched neck. A gentle A-line, with three-quarter sleeves.",
      fabric: "Cotton and viscose",
      price: 2490,
      tag: "NEW",
      colours: ["Teal", "Rose"],
      rating: [4.7, 121],
    },
    {
      sku: "KT-702",
      name: "Block Print Kurti",
      nameBn: "ব্লক প্রিন্ট কুর্তি",
      about:
        "Wood-block buds on soft cambric, finished with a printed border at the hem and sleeves.",
      fabric: "Cotton cambric",
      price: 1750,
      tag: "Hot Sale",
      colours: ["Indigo", "Rust"],
      soldOut: ["S"],
      rating: [4.5, 534],
    },
    {
      sku: "KT-703",
      name: "Kantha Stitch Kurti",
      nameBn: "কাঁথা স্টিচ কুর্তি",
      about: "Rows of running stitch, as on a nakshi kantha, give the cloth a soft ripple.",
      fabric: "Handloom cotton",
      price: 2880,
      earlierPrice: 3200,
      tag: "10% OFF",
      colours: ["Ivory", "Black"],
      rating: [4.8, 96],
    },
    {
      sku: "KT-704",
      name: "Everyday Linen Kurti",
      nameBn: "লিনেন কুর্তি",
      about: "Plain, cool and quick to put on, with a short row of wooden buttons.",
      fabric: "Linen and cotton",
      price: 1950,
      colours: ["Mustard", "Sage"],
      rating: [4.3, 188],
    },
    {
      sku: "KT-705",
      name: "Leaf Print Kurti",
      nameBn: "পাতা প্রিন্টের কুর্তি",
      about: "A flowing print for class, the office and everything after.",
      fabric: "Viscose",
      price: 1650,
      colours: ["Emerald"],
    },
  ],
};
