import type { DemoCategory } from "./demo-product";
import { sareeChart } from "./size-charts";

export const sarees: DemoCategory = {
  menu: "WOMEN",
  name: "Saree",
  nameBn: "শাড়ি",
  chart: sareeChart,
  care: "Dry clean only.",
  products: [
    {
      sku: "SR-801",
      name: "Dhakai Jamdani Saree",
      nameBn: "ঢাকাই জামদানি শাড়ি",
      about:
        "Each flower is worked into the weft by hand, with a full geometric anchal and border.",
      fabric: "Handwoven cotton, 84 count",
      price: 12500,
      tag: "Hot Sale",
      colours: ["Crimson", "Ivory"],
      rating: [4.9, 203],
    },
    {
      sku: "SR-802",
      name: "Tangail Tant Saree",
      nameBn: "টাঙ্গাইলের তাঁতের শাড়ি",
      about: "A light everyday tant with a fine stripe and a woven temple border.",
      fabric: "Handloom cotton",
      price: 2850,
      colours: ["Mustard", "Teal"],
      rating: [4.5, 317],
    },
    {
      sku: "SR-803",
      name: "Rajshahi Silk Saree",
      nameBn: "রাজশাহী সিল্ক শাড়ি",
      about: "Soft, lustrous silk with small gold buds and a broad gold border.",
      fabric: "Mulberry silk",
      price: 8550,
      earlierPrice: 9500,
      tag: "10% OFF",
      colours: ["Emerald", "Plum"],
      rating: [4.8, 84],
    },
    {
      sku: "SR-804",
      name: "Boishakhi Saree",
      nameBn: "বৈশাখী লাল পাড় শাড়ি",
      about: "White with a red border, as the first morning of the year asks for.",
      fabric: "Handloom cotton",
      price: 3250,
      tag: "NEW",
      colours: ["White"],
      rating: [4.6, 52],
    },
  ],
};
