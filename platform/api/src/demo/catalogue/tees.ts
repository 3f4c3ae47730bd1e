import type { DemoCategory } from "./demo-product";
import { knitChart } from "./size-charts";

export const tees: DemoCategory = {
  menu: "MEN",
  name: "T-Shirts",
  nameBn: "টি-শার্ট",
  chart: knitChart,
  care: "Machine wash cold with like colours. Dry in the shade.",
  products: [
    {
      sku: "TS-401",
      name: "Essential Crew Tee",
      nameBn: "ক্রু নেক টি-শার্ট",
      about:
        "A plain tee done properly: pre-shrunk, opaque, and ribbed at the neck so that it stays flat.",
      fabric: "Combed cotton jersey, 180 gsm",
      price: 590,
      tag: "Hot Sale",
      colours: ["Black", "White", "Olive"],
      rating: [4.6, 2045],
    },
    {
      sku: "TS-402",
      name: "Sailor Stripe Tee",
      nameBn: "ডোরাকাটা টি-শার্ট",
      about: "Narrow stripes knitted into an ecru ground, with an easy, straight body.",
      fabric: "Yarn-dyed cotton jersey",
      price: 790,
      colours: ["Navy", "Rust"],
      rating: [4.3, 207],
    },
    {
      sku: "TS-403",
      name: "River Boat Tee",
      nameBn: "নৌকা প্রিন্ট টি-শার্ট",
      about: "A sailing boat under a low red sun, screen-printed in soft water-based ink.",
      fabric: "Organic cotton jersey",
      price: 850,
      tag: "NEW",
      colours: ["Oat"],
    },
  ],
};
