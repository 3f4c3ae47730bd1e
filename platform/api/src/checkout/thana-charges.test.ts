import { THANA_CHARGES } from "@poshak/admin-contracts/delivery-charges";
import { describe, expect, test } from "vitest";
import { addCoupon } from "../../test/coupons";
import { openOrderDesk } from "../../test/order-desk";
import { promise } from "../../test/promises";
import { addOrder, DHAKA, placeOrder, SYLHET } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

const CHANGED = { Issuccess: false, Code: "total-changed" };
let phones = 0;

/** Dhaka costs Tk 80, but Savar Tk 120 and Mirpur Tk 60. A shirt is Tk 1,200. */
async function openShop() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  const charge = (thanas, charge, cityId = DHAKA) =>
    owner.put(THANA_CHARGES, { cityId, thanas, charge });
  await charge(["Savar"], 120);
  await charge(["Mirpur"], 60);
  const request = (TOTAL_AMOUNT, THANA, ADDRESS = "House 1", changes = {}) => {
    const Shipment = { THANA, ADDRESS, PHONE: `0171000${1000 + phones++}` };
    const body = { TOTAL_AMOUNT, FREE_DELIVERY: false, Shipment, ...changes };
    return [desk.api, [desk.shirt.line()], body] as const;
  };
  return {
    ...desk,
    owner,
    charge,
    send: (...given) => addOrder(...request(...given)),
    order: async (...given) => desk.read(await placeOrder(...request(...given))),
  };
}

describe("at the checkout", () => {
  test("the thana decides the charge, however it is written and in either field", async () => {
    const { order, send } = await openShop();
    for (const [thana, address, deliveryCharge] of [
      [" sAVAR ", "House 1", 120],
      ["সাভার", "House 1", 120],
      ["Shavar Upazila", "House 1", 120],
      ["", "Bank Town,savar", 120],
      ["Hemayetpur", "হেমায়েতপুর, সাভার", 120],
      ["", "Savar Cantonment", 120],
      ["", "মিরপুর-১০", 60],
      ["", "32 Mirpur Road, Dhanmondi", 80],
      ["Nowhere", "House 1", 80],
    ]) {
      const placed = await order(1200 + deliveryCharge, thana, address);
      expect(placed, thana + address).toMatchObject({ deliveryCharge, attention: null });
    }
    expect(await send(1280, "", "Savar")).toMatchObject(CHANGED);
    expect(await send(1280, "Mirpur")).toMatchObject(CHANGED);
  });

  test("a cheaper thana than the address names is charged as shown, and held for staff", async () => {
    const { order } = await openShop();
    expect(await order(1260, "Mirpur", "Bank Town, Savar")).toMatchObject({
      total: 1260,
      attention:
        "Delivery was charged for Mirpur, but the address names Savar, which costs Tk 120.",
    });
    expect(await order(1320, "Savar", "Mirpur Bazar")).toMatchObject({ attention: null });
  });

  test("a coupon and free delivery each cover the thana's whole charge", async () => {
    const { owner, order } = await openShop();
    await addCoupon(owner, { offer: { kind: "free-delivery" } });
    const covered = await order(1200, "Savar", "", { COUPON_CODE: "EID10" });
    expect(covered).toMatchObject({ deliveryCharge: 120, discount: 120, total: 1200 });
    await promise(owner, { freeDeliveryFrom: 1200 });
    const free = await order(1200, "Savar", "", { FREE_DELIVERY: true });
    expect(free).toMatchObject({ deliveryCharge: 0, total: 1200 });
  });
});

describe("a checkout that knows only the city's charge", () => {
  const OLD = { FREE_DELIVERY: undefined };

  test("is charged what it showed for a dearer thana, and staff are told", async () => {
    const { owner, order, send } = await openShop();
    expect(await order(1280, "Savar", "", OLD)).toMatchObject({
      total: 1280,
      attention: "Delivery to Savar costs Tk 120, but the shopper was shown and charged Tk 80.",
    });
    expect(await order(1320, "Savar", "", OLD)).toMatchObject({ total: 1320, attention: null });
    expect(await send(1270, "Savar", "", OLD)).toMatchObject(CHANGED);

    await addCoupon(owner);
    const coupon = { ...OLD, COUPON_CODE: "EID10" };
    expect(await order(1160, "Savar", "", coupon)).toMatchObject({ total: 1160 });
    await addCoupon(owner, { code: "RIDE", offer: { kind: "free-delivery" } });
    const ride = { ...OLD, COUPON_CODE: "RIDE" };
    expect(await order(1200, "Savar", "", ride)).toMatchObject({ total: 1200, attention: null });
    expect(await send(1160, "Savar", "", ride)).toMatchObject(CHANGED);
  });

  test("is charged less for a cheaper thana or free delivery, and told", async () => {
    const { owner, send } = await openShop();
    expect(await send(1280, "Mirpur", "", OLD)).toMatchObject({ ChargedTotal: 1260 });
    await promise(owner, { freeDeliveryFrom: 1200 });
    expect(await send(1280, "Savar", "", OLD)).toMatchObject({ ChargedTotal: 1200 });
  });
});

describe("in the back office", () => {
  const edit = (fields) => ({ action: "edit", ...fields });

  test("staff's orders follow the thana, until they type a charge", async () => {
    const { enter, change } = await openShop();
    const order = await enter({ address: "Bank Town, Savar" });
    expect(order).toMatchObject({ deliveryCharge: 120, total: 1320 });
    expect(await change(order, edit({ thana: "মিরপুর" }))).toMatchObject({ total: 1260 });
    expect(await change(order, edit({ thana: "", address: "Wari" }))).toMatchObject({
      total: 1280,
    });
    expect(await change(order, edit({ thana: "Savar", cityId: SYLHET }))).toMatchObject({
      total: 1330,
    });
    await change(order, edit({ deliveryCharge: 50 }));
    expect(await change(order, edit({ cityId: DHAKA }))).toMatchObject({ total: 1250 });
  });

  test("a new rate leaves an order alone, even when its address is corrected", async () => {
    const { enter, change, charge } = await openShop();
    const order = await enter({ thana: "Savar" });
    await charge(["Savar"], 150);
    const corrected = edit({ address: "House 4", thana: "সাভার" });
    expect(await change(order, corrected)).toMatchObject({ deliveryCharge: 120 });
  });

  test("only the owner sets charges, for known thanas, and can take them away", async () => {
    const { api, staff, charge } = await openShop();
    const rated = async () =>
      (await api.app.inject("/api/Master/GetAllCity"))
        .json()
        .flatMap((city) => city.thana_charges?.filter((one) => one.charge !== null) ?? []);
    const body = { cityId: DHAKA, thanas: ["Wari"], charge: 1 };
    const refused = [
      await staff.put(THANA_CHARGES, body),
      await charge(["Wari", "Patenga"], 1),
      await charge(["Wari"], 1, 999),
      await charge(["Wari"], -1),
      await charge([], 1),
    ];
    expect(refused.map((reply) => reply.statusCode)).toEqual([403, 404, 404, 400, 400]);
    await charge(["Savar", "Savar"], 0);
    await charge(["Mirpur"], null);
    expect(await rated()).toEqual([{ en: "Savar", bn: "সাভার", charge: 0 }]);
  });
});
