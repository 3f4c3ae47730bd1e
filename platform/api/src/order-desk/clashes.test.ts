import { expect, test } from "vitest";
import { ADMIN, back, openOrderDesk, TO_DELIVERED, TO_SHIPPED } from "../../test/order-desk";
import { SYLHET } from "../../test/shopping";

const ADVANCE = { action: "advance", method: "bKash", amount: 200 };

async function openDesk() {
  const desk = await openOrderDesk();
  const post = (path, payload, key?) => {
    const headers = { ...desk.staff.headers, ...(key && { "idempotency-key": key }) };
    return desk.api.app.inject({ method: "POST", url: `${ADMIN}/${path}`, headers, payload });
  };
  /** A change by somebody who saw the order as it is given. */
  const send = async ({ id, version }, change, key?) =>
    (await post(`orders/${id}/changes`, { version, change }, key)).json();
  /** As if the process had ended between a change and its reply. */
  const loseReplies = () => desk.api.db.deleteFrom("firstReplies").execute();
  const line = (size, quantity = 1) => ({ sizeId: desk.shirt.sizeId(size), quantity });
  return { ...desk, post, send, loseReplies, line };
}

test.each([
  ["an advance", { paid: 200 }, { M: 8, L: 10 }],
  ["a return", { subtotal: 1200 }, { M: 9, L: 10 }],
  ["an exchange", { subtotal: 2400 }, { M: 9, L: 9 }],
])("%s that is sent again, with either version, is made once", async (what, figures, stock) => {
  const { shirt, enter, change, read, send, loseReplies, line } = await openDesk();
  const steps = what === "an advance" ? [] : TO_DELIVERED;
  const order = await change(await enter({ lines: [line("M", 2)] }), ...steps);
  const replacements = what === "an exchange" ? [line("L")] : [];
  const made =
    what === "an advance" ? ADVANCE : { action: "return", returned: [back(order)], replacements };

  const first = await send(order, made, "key");
  expect(first).toMatchObject({ ...figures, version: order.version + 1 });
  for (const seen of [order, first]) {
    expect(await send(seen, made, "key")).toEqual(first);
    await loseReplies();
    expect(await send(seen, made, "key")).toEqual(first);
  }
  expect(await read(order)).toEqual(first);
  expect(await shirt.stock()).toEqual(stock);
});

test("a bulk change that is sent again reports the same, and is made once", async () => {
  const { enter, read, post, loseReplies } = await openDesk();
  const orders = [await enter(), await enter()];
  const confirm = async (seen) =>
    (await post("order-changes", { orders: seen, change: { action: "confirm" } }, "key")).json();

  expect(await confirm(orders)).toEqual({ accepted: 2, refused: [] });
  const after = await Promise.all(orders.map(read));
  await loseReplies();
  expect(await confirm(after)).toEqual({ accepted: 2, refused: [] });
  expect(await confirm(orders)).toEqual({ accepted: 2, refused: [] });
  expect(await Promise.all(orders.map(read))).toEqual(after);
});

test("changes from one version that do not touch each other are all kept", async () => {
  const { enter, read, send, line } = await openDesk();
  const order = await enter();
  const note = { action: "note", text: "Called" };
  await send(order, { action: "edit", lines: [line("M"), line("L")] });
  await send(order, note);
  await send(order, { action: "edit", address: "House 9" });
  await send(order, { action: "edit", name: "Other Name" });

  expect(await send(order, note)).toMatchObject({ code: "order-changed" });
  const kept = {
    subtotal: 2400,
    address: "House 9",
    name: "Other Name",
    version: order.version + 4,
  };
  expect(await read(order)).toMatchObject(kept);
});

test("edits of different lines, and of the city, from one version are all kept", async () => {
  const { shirt, enter, read, send, line } = await openDesk();
  const order = await enter({ lines: [line("M"), line("L")] });
  await Promise.all([
    send(order, { action: "edit", lines: [line("M", 3), line("L")] }),
    send(order, { action: "edit", lines: [line("M")] }),
    send(order, { action: "edit", cityId: SYLHET }),
  ]);
  expect(await read(order)).toMatchObject({ lines: [line("M", 3)], total: 3730 });
  expect(await shirt.stock()).toEqual({ M: 7, L: 10 });

  for (const late of [{ action: "edit", discount: 100 }, { action: "confirm" }]) {
    expect((await send(order, late)).code, "it was meant for other items").toBe("order-changed");
  }
});

test("an advance and an edit from one version are both kept, whichever comes first", async () => {
  const { enter, read, send, line } = await openDesk();
  const edit = { action: "edit", lines: [line("M", 2)], discount: 100, cityId: SYLHET };
  for (const changes of [
    [ADVANCE, edit],
    [edit, ADVANCE],
  ]) {
    const order = await enter();
    for (const change of changes) await send(order, change);
    expect(await read(order)).toMatchObject({ total: 2430, paid: 200, amountDue: 2230 });
    expect((await send(order, ADVANCE)).code, "it may be the same money").toBe("order-changed");
  }
});

test("two edits that would leave nothing between them clash", async () => {
  const { enter, read, send, line } = await openDesk();
  const order = await enter({ lines: [line("M"), line("L")] });
  await send(order, { action: "edit", lines: [line("M")] });
  expect((await send(order, { action: "edit", lines: [line("L")] })).code).toBe("order-changed");
  expect((await read(order)).lines).toMatchObject([line("M")]);
});

test("a clash is refused as often as it is sent, and lists every change since", async () => {
  const { enter, change, read, send, line } = await openDesk();
  const opened = await change(await enter(), { action: "note", text: "Seen already" });
  const added = { action: "edit", lines: [line("M", 3), line("L")] };
  const theirs = await change(opened, added, { action: "note", text: "Wants an L too" });

  for (const _try of [1, 2]) {
    const refusal = await send(opened, { action: "edit", lines: [line("M", 2)] }, "key");
    expect(refusal.code).toBe("order-changed");
    expect(refusal.detail).toMatch(/order: “Edited the order\. Added .*” “Note: Wants an L too”$/);
  }
  expect(await read(opened)).toEqual(theirs);
});

test("an old shipment form cannot erase a consignment", async () => {
  const { enter, change, read, send } = await openDesk();
  const opened = await change(await enter(), ...TO_SHIPPED);
  const shipment = { action: "shipment", courier: "Steadfast" };
  await change(opened, { ...shipment, consignment: "SF-1" });

  expect((await send(opened, { ...shipment, consignment: "" })).detail).toContain("SF-1");
  expect((await read(opened)).consignment).toBe("SF-1");
});

test("a version from before events had versions, or that never was, is refused", async () => {
  const { api, enter, change, send } = await openDesk();
  const order = await enter();
  await change(order, ADVANCE);
  const edit = { action: "edit", name: "Other Name" };
  expect((await send({ ...order, version: 9 }, edit)).code).toBe("order-changed");
  await api.db.updateTable("orderEvents").set({ version: null, touched: null }).execute();
  expect((await send(order, edit)).detail).toContain("Tk 200");
});
