import { readSecret } from "@poshak/storage/secrets";
import { saying } from "../../api/test/drafting";
import type { ShopApi } from "./shop-api";

const ADMIN = "/api/v1/admin";
const NOTE = 'Ring twice; it\'s "৩য় তলা"\n\u2028👕';

/** A little of a real shop's life, all made through its API. */
export async function fillShop(shop: ShopApi) {
  const { call } = shop;
  const sizes = ["M", "L"].map((name) => ({ name, price: 1200, stock: 10 }));
  await call("post", `${ADMIN}/products`, {
    name: "Oxford Shirt",
    nameBn: "অক্সফোর্ড শার্ট",
    menu: "MEN",
    category: "Shirts",
    colours: [{ name: "Navy", pictures: ["https://pictures.example/navy.jpg"], sizes }],
  });
  await call("post", `${ADMIN}/sales`, {
    name: "Eid",
    percent: 10,
    startsAt: Date.UTC(2026, 0, 1),
    endsAt: Date.UTC(2026, 0, 8),
    categoryIds: [1],
    productIds: [1],
  });
  await call("post", `${ADMIN}/coupons`, {
    code: "EID10",
    offer: { kind: "percent", percent: 10 },
    minimum: null,
    startsAt: null,
    endsAt: null,
    maxUses: 5,
    maxUsesPerPhone: null,
    active: true,
  });
  await buyShirt(shop);
  await buyShirt(shop);
  const changes = [
    { action: "confirm" },
    { action: "ship", courier: "Steadfast" },
    { action: "deliver" },
    { action: "cash", method: "Cash" },
  ];
  for (const change of changes) {
    const { version } = await call("get", `${ADMIN}/orders/1`);
    await call("post", `${ADMIN}/orders/1/changes`, { version, change });
  }
  const email = "shopper@mail.example";
  await call("post", "/api/Subscription/AddSubscription", { stremail: email });
  await call("post", "/api/Master/AddContact", {
    TYPE: "C",
    name: "Test Shopper",
    email,
    message: NOTE,
  });
  const announcement = `${ADMIN}/documents/announcement?revision=`;
  const { revision } = await call("put", `${announcement}none`, saying("Published"));
  await call("post", `${ADMIN}/draft/publish`, await call("get", `${ADMIN}/draft`));
  await call("put", announcement + revision, saying("Still a draft"));
  await readSecret(shop.db, "previews");
}

export function buyShirt({ call }: ShopApi) {
  return call("post", "/api/Order/AddOrder", {
    TOTAL_AMOUNT: 1280,
    PAYMENT_METHOD: "cod",
    Shipment: {
      NAME: "Test Shopper",
      EMAIL: "shopper@mail.example",
      PHONE: "01712345678",
      ADDRESS: "House 12, Road 5",
      CITY_ID: 14,
      COMMENTS: NOTE,
    },
    OrderItems: [{ PRODUCT_ID: 1, VARIANT: 1, SIZE: "M", QUANTITY: 1 }],
  });
}
