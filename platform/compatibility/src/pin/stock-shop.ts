import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { LocalShop } from "@poshak/e2e/local-shop";
import sharp from "sharp";
import { ADMIN, type Json } from "../data/client";
import { outputOf } from "../poshak";
import type { Shopkeeper } from "./shopkeeper";

export const COUPON = "EID10";
/** Text that is easy to damage on its way through SQL, JSON lines or CSV. */
export const AWKWARD_TEXT = 'Ring twice; it\'s "৩য় তলা"\n\u2028👕';

const DAY_MS = 24 * 60 * 60 * 1000;
const SHEET = `Name,Colour,Size,Price,Stock,Menu,Category,SKU
Cotton Panjabi,White,M,1850,30,MEN,Panjabi,PJ-01
Cotton Panjabi,White,L,1950,30,MEN,Panjabi,PJ-01
`;

/** Products as the back office gives them. The panjabi is imported, and on sale. */
export interface Catalogue {
  shirt: Json;
  panjabi: Json;
}

export async function stockShop(keeper: Shopkeeper, shop: LocalShop): Promise<Catalogue> {
  const shirt = await addShirt(keeper);
  const sheet = join(shop.dataDir, "panjabi.csv");
  await writeFile(sheet, SHEET);
  await outputOf(shop.poshak(["import", sheet]));
  const panjabi = await keeper.admin("GET", `/products/${shirt.id + 1}`);

  const sale = {
    name: "Eid",
    percent: 20,
    startsAt: Date.now() - DAY_MS,
    endsAt: Date.now() + 7 * DAY_MS,
    categoryIds: [],
    productIds: [panjabi.id],
  };
  await keeper.postOnce("a sale", `${ADMIN}/sales`, sale, { percent: 30 });
  await keeper.admin("POST", "/coupons", {
    code: COUPON,
    offer: { kind: "percent", percent: 10 },
    minimum: 1000,
    startsAt: null,
    endsAt: null,
    maxUses: 5,
    maxUsesPerPhone: 1,
    active: true,
  });
  return { shirt, panjabi };
}

/** A repeat answers with the product as it is now, so nothing may change these afterwards. */
export async function changeStockOnce(keeper: Shopkeeper, { shirt }: Catalogue): Promise<void> {
  const saree = {
    name: "Jamdani Saree",
    menu: "WOMEN",
    category: "Saree",
    status: "draft",
    colours: [{ name: "Red", sizes: [{ name: "One Size", price: 6499.5, stock: 3 }] }],
  };
  await keeper.postOnce("a new product", `${ADMIN}/products`, saree, { name: "Silk Saree" });
  const moves = (quantity: number): object => ({
    moves: [{ sizeId: shirt.colours[0].sizes[0].id, quantity }],
  });
  const path = `${ADMIN}/products/${shirt.id}/stock-movements`;
  await keeper.postOnce("a delivery of stock", path, moves(5), moves(6));
}

async function addShirt(keeper: Shopkeeper): Promise<Json> {
  const create = { width: 320, height: 400, channels: 3, background: "#182848" } as const;
  const form = new FormData();
  form.set("file", new Blob([new Uint8Array(await sharp({ create }).png().toBuffer())]), "a.png");
  const photo = await keeper.admin("POST", "/photos", form);
  const section = await keeper.admin("POST", "/sections", { name: "Office", nameBn: "অফিস" });
  const sizes = ["M", "L"].map((name) => ({ name, price: 1200, earlierPrice: 1500, stock: 30 }));
  return keeper.admin("POST", "/products", {
    name: "Oxford Shirt",
    nameBn: "অক্সফোর্ড শার্ট",
    sku: "SH-01",
    description: "<p>Woven from <strong>cotton</strong>.</p>",
    menu: "MEN",
    category: "Shirts",
    tag: "New",
    sectionIds: [section.id],
    measurements: [{ type: "Chest", values: [{ size: "M", inches: 40.5 }] }],
    colours: [
      { name: "Navy", pictures: [photo.url], sizes },
      { name: "White", sizes },
    ],
  });
}
