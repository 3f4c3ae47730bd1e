import { CUSTOMERS_API, CUSTOMERS_PER_PAGE } from "@poshak/admin-contracts/customers";
import { expect, test } from "vitest";
import { customersOf } from "../../test/customers";
import { ADMIN, back, openOrderDesk, TO_DELIVERED, TO_SHIPPED } from "../../test/order-desk";
import { signIn } from "../../test/sign-in";

const RINA = { name: "Rina Akter", phone: "01712345678", email: "Rina@Mail.example" };

async function open() {
  const desk = await openOrderDesk();
  return { ...desk, customers: customersOf(desk.api, desk.staff) };
}

test("a customer's figures follow the ledger, and agree with the order's page", async () => {
  const { staff, enter, change, read, customers } = await open();
  const kept = await change(await enter(RINA), ...TO_DELIVERED);
  await change(kept, { action: "refund", method: "bKash", amount: 100 });
  const refused = await change(await enter({ ...RINA, address: "house 3 road ৭" }), ...TO_SHIPPED);
  await change(refused, { action: "return", returned: [back(refused)] });
  const waiting = await enter({ ...RINA, name: "রিনা", email: "", address: "Zindabazar" });
  await change(waiting, { action: "advance", method: "bKash", amount: 200 });
  await staff.post(`${ADMIN}/blocked-phones`, { phone: "+880 1712-345678", reason: "Rude" });

  const rina = await customers.read(RINA.phone);
  expect(rina).toMatchObject({
    name: "রিনা",
    email: RINA.email,
    orders: 3,
    spent: 1280 - 100 + 200,
    delivered: 1,
    refused: 1,
    addresses: [
      { address: "Zindabazar", city: "Dhaka", orders: 1 },
      { address: "house 3 road ৭", orders: 2 },
    ],
    block: { reason: "Rude", actor: staff.email },
  });
  expect(await read(waiting)).toMatchObject({
    customerId: rina.id,
    phoneRecord: { delivered: 1, refused: 1, isBlocked: true },
  });
});

test("staff find a customer by any name, spelling of the phone or e-mail, and sort them", async () => {
  const { api, enter, change, customers } = await open();
  const [BABU, MITU] = ["01988017000", "01555000111"];
  const later = (details: object) => {
    api.clock.now += 1000;
    return enter(details);
  };
  await later(RINA);
  await later({ ...RINA, name: "রিনা বড়ুয়া" });
  await change(await later({ name: "babu 100%", phone: BABU }), ...TO_DELIVERED);
  const sent = await change(await later({ name: "Mitu", phone: MITU }), ...TO_SHIPPED);
  await change(sent, { action: "return", returned: [back(sent)] });

  const spellings = [
    "akter RINA",
    "ব\u09DCু\u09DFা",
    "rina@mail",
    "৫৬৭৮",
    "+880 1712-3",
    "(01712) 34",
  ];
  for (const q of [...spellings, "8801712345678", "1712345678"]) {
    expect(await customers.phones({ q }), q).toEqual([RINA.phone]);
  }
  expect(await customers.phones({ q: "88017" })).toEqual([BABU, RINA.phone]);
  expect(await customers.phones({ q: "%" })).toEqual([BABU]);
  expect(await customers.phones({ q: "rina mitu" })).toEqual([]);

  expect(await customers.phones()).toEqual([MITU, BABU, RINA.phone]);
  expect(await customers.phones({ sort: "name" })).toEqual([BABU, MITU, RINA.phone]);
  for (const [sort, first] of Object.entries({ spent: BABU, orders: RINA.phone, refused: MITU })) {
    expect((await customers.phones({ sort }))[0], sort).toBe(first);
  }

  const many = Array.from({ length: CUSTOMERS_PER_PAGE }, (_, n) => ({
    phone: `013000001${n + 10}`,
  }));
  await api.db.insertInto("customers").values(many).execute();
  const pages = [await customers.phones(), await customers.phones({ page: "2" })];
  expect(pages[0].slice(0, 3)).toEqual([MITU, BABU, RINA.phone]);
  expect(new Set(pages.flat()).size).toBe(CUSTOMERS_PER_PAGE + 3);
});

test("an edited phone moves its order, and a mistyped one leaves only its notes behind", async () => {
  const { staff, enter, change, customers } = await open();
  await enter(RINA);
  await change(await enter({ phone: "01712345679" }), { action: "edit", phone: RINA.phone });
  expect((await customers.list()).items).toMatchObject([{ phone: RINA.phone, orders: 2 }]);

  const noted = await enter({ phone: "01900000001" });
  await staff.post(`${CUSTOMERS_API}/${noted.customerId}/notes`, { text: "Her brother" });
  await change(noted, { action: "edit", phone: "01900000002" });
  expect(await customers.read("01900000001")).toMatchObject({ orders: 0, notes: [{}] });
  expect(await customers.read("01900000002")).toMatchObject({ orders: 1, notes: [] });
});

test("a note is signed and added once, and only its writer or an owner deletes it", async () => {
  const { api, staff, enter, customers } = await open();
  const url = `${CUSTOMERS_API}/${(await enter(RINA)).customerId}/notes`;
  const [colleague, owner] = [await signIn(api, "staff"), await signIn(api)];
  for (const { headers } of [staff, staff, colleague]) {
    const keyed = { ...headers, "idempotency-key": "a" };
    await api.app.inject({ method: "POST", url, headers: keyed, payload: { text: " After 5 " } });
  }
  expect((await staff.post(url, { text: " " })).statusCode).toBe(400);
  const { notes } = await customers.read(RINA.phone);
  expect(notes).toMatchObject([{ text: "After 5", actor: staff.email, at: api.clock.now }]);

  expect((await colleague.delete(`${url}/${notes[0].id}`)).statusCode).toBe(403);
  await owner.delete(`${url}/${notes[0].id}`);
  expect((await customers.read(RINA.phone)).notes).toEqual([]);
});

test("only owners export, import and erase", async () => {
  const { staff, enter, customers } = await open();
  await enter(RINA);
  expect((await staff.get(`${CUSTOMERS_API}.csv`)).json().code).toBe("owner-only");
  expect((await customers.erase(RINA.phone)).json().code).toBe("owner-only");
  for (const step of ["import", "import/preview"]) {
    expect((await customers.upload("Name,Phone", step)).code).toBe("owner-only");
  }
});
