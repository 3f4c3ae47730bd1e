import { CUSTOMER_FILE_LIMITS, CUSTOMERS_API } from "@poshak/admin-contracts/customers";
import { expect, test } from "vitest";
import { columnsHolding, customersOf, everyTable } from "../../../test/customers";
import { ADMIN, openOrderDesk } from "../../../test/order-desk";
import { signIn } from "../../../test/sign-in";
import { readCustomerFile } from "./read-customer-file";

const HEADER =
  "Customer ID,First Name,Last Name,Email,Accepts Email Marketing,Default Address Address1," +
  "Default Address Address2,Default Address City,Default Address Country Code,Default Address Zip," +
  "Default Address Phone,Phone,Accepts SMS Marketing,Total Spent,Note";
const FILE = `${HEADER}
'1,Rina,D'Costa,Rina@Mail.example,yes,"House 9, Road 2",Flat 3,Chittagong,BD,'4000,,'+8801712345678,yes,900.00,Likes blue
'2,করিম,,karim@mail.example,no,Bazar Road,,Savar,BD,,০১৮১১-১১১১১১,,no,0.00,
'3,Sam,Hill,sam@mail.example,yes,1 Main St,,Houston,US,77001,1713555123,'+17135551234,no,0.00,
'4,,,reader@mail.example,,,,,,,,,no,0.00,
'5,Rina,Again,,no,,,,,,,01712345678,no,0.00,
'6,Old,Name,left@mail.example,yes,Old Road,,Dhaka,BD,,,01812345678,no,0.00,
'7,Round,Ed,not an address,yes,,,,,,,8.80171E+12,no,0.00,
'8,Two,Phones,gone@mail.example,yes,,,,,,01611111112,01611111111,no,0.00,`;

async function open() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  const subscribers = async () => (await owner.get(`${ADMIN}/subscribers`)).json().items;
  return { ...desk, owner, subscribers, customers: customersOf(desk.api, owner) };
}

test("Shopify's file adds what the shop lacks, names what it leaves, and changes nothing twice", async () => {
  const { api, owner, enter, customers, subscribers } = await open();
  await enter();
  const left = { locale: "en", createdAt: 1, invitedAt: 1, unsubscribedAt: 2 } as const;
  const emails = ["left@mail.example", "gone@mail.example"];
  await api.db
    .insertInto("subscribers")
    .values(emails.map((email) => ({ ...left, email, token: email })))
    .execute();
  await owner.delete(`${ADMIN}/subscribers/${(await subscribers())[0].id}`);

  const before = await everyTable(api);
  const preview = await customers.upload(FILE, "import/preview");
  expect(await everyTable(api)).toEqual(before);
  const report = await customers.upload(FILE);
  expect(report).toEqual(preview);
  expect(report).toMatchObject({ added: 3, completed: 1, unchanged: 0, skipped: 4, subscribed: 2 });
  const said: [number, string][] = [
    [1, '"Customer ID", "Accepts SMS Marketing", "Total Spent" are not used'],
    [4, "not a Bangladeshi mobile"],
    [5, "no phone"],
    [6, "Row 2 has the same phone"],
    [7, "another name"],
    [7, "another address"],
    [7, "has unsubscribed here"],
    [8, "e-mail address is not valid"],
    [8, "rounded its phone"],
    [9, "two phones"],
    [9, "was removed from the shop"],
  ];
  expect(report.warnings).toEqual(
    said.map(([row, words]) => ({ row, message: expect.stringContaining(words) })),
  );

  const rina = await customers.read("01712345678");
  expect(rina).toMatchObject({
    name: "Rina D'Costa",
    email: "rina@mail.example",
    spent: 0,
    addresses: [
      { address: "House 9, Road 2, Flat 3, Chittagong", city: "Chattogram", postcode: "4000" },
    ],
    notes: [{ text: "Likes blue", actor: `Imported by ${owner.email}` }],
  });
  expect((await customers.read("01811111111")).addresses).toMatchObject([{ city: "Dhaka" }]);
  expect(await customers.read("01812345678")).toMatchObject({
    name: "Test Caller",
    email: "left@mail.example",
    addresses: [{ address: "House 3, Road 7" }],
  });
  expect(await subscribers()).toMatchObject([
    { email: "sam@mail.example", state: "confirmed" },
    { email: "rina@mail.example", state: "confirmed" },
    { email: "left@mail.example", state: "unsubscribed" },
  ]);
  expect((await everyTable(api)).mails).toEqual(before.mails);

  await owner.delete(`${CUSTOMERS_API}/${rina.id}/notes/${rina.notes[0].id}`);
  const imported = await everyTable(api);
  expect(await customers.upload(FILE)).toMatchObject({ added: 0, completed: 0, subscribed: 0 });
  expect(await everyTable(api)).toEqual(imported);
});

test("an address that only a file gave goes with its erased customer, and no file subscribes another", async () => {
  const { api, enter, change, customers } = await open();
  const file = (email: string) =>
    `Name,Phone,Email,Accepts Email Marketing\nRina,01812345678,${email},yes`;
  await change(await enter({ email: "rina@work.example" }), { action: "cancel" });
  expect(await customers.upload(file("rina@home.example"))).toMatchObject({ subscribed: 1 });
  expect((await customers.read("01812345678")).email).toBe("rina@work.example");

  await customers.erase("01812345678");
  expect(await columnsHolding(api, /rina@/)).toEqual([]);
  const report = await customers.upload(file("rina@old.example"));
  expect(report).toMatchObject({ skipped: 1, subscribed: 0 });
  expect(await columnsHolding(api, /rina@/)).toEqual([]);
});

test("an export is safe in a spreadsheet, and importing it changes nothing", async () => {
  const { api, owner, enter, customers } = await open();
  const name = '=HYPERLINK("x"), রিনা';
  const { customerId } = await enter({ name, email: "A@mail.example", address: "+1 Road\nFlat 2" });
  await enter({ phone: "01900000001", address: "", cityId: null });
  await owner.post(`${CUSTOMERS_API}/${customerId}/notes`, { text: "@home" });

  const { body } = await owner.get(`${CUSTOMERS_API}.csv`);
  expect(body).toContain(`"'=HYPERLINK(""x""), রিনা",'01812345678,A@mail.example,"'+1 Road`);
  expect(body).toContain(",no,'@home\r\n");
  const before = await everyTable(api);
  expect(await customers.upload(body)).toMatchObject({ unchanged: 2, warnings: [{ row: 1 }] });
  expect(await everyTable(api)).toEqual(before);
});

test.each(["Mobile No.", "Contact Number", "মোবাইল নাম্বার"])(
  "an owner's own sheet has its phones under %s, and sometimes two in a cell",
  async (header) => {
    const { api } = await open();
    const cells = [
      "01711000001, 01811000001",
      "০১৭১১-০০০০০২/০১৮১১-০০০০০২",
      "01711000003\n01811000003",
      "02-9112233; +880 1711 000004",
      "1711000005.0",
    ];
    const file = `Name,${header},Notes\n${cells.map((cell) => `A,"${cell}",Tall`).join("\n")}`;
    const { customers, warnings } = await readCustomerFile(api.db, Buffer.from(file));
    expect(customers).toMatchObject(
      [1, 2, 3, 4, 5].map((n) => ({ phone: `0171100000${n}`, note: "Tall" })),
    );
    expect(warnings.map(({ row }) => row)).toEqual([2, 3, 4]);
  },
);

test("any no outweighs a yes, and a file that is wrong or too long is refused with the cause", async () => {
  const { api } = await open();
  const read = (file: string) => readCustomerFile(api.db, Buffer.from(file));
  const rows = ["a@b.example;yes", "A@b.example;no", "a@b.example;yes", "c@b.example;maybe"];
  const { answers } = await read(`Email;Accepts Marketing;Phone\n${rows.join("\n")}`);
  expect(answers.map(({ agrees }) => agrees)).toEqual([false, false]);

  await expect(read("Handle,Title\na,b")).rejects.toThrow("No header row");
  await expect(read("Name,Phone\n")).rejects.toThrow("no customers");
  const long = `Name,Phone\n${"A,1\n".repeat(CUSTOMER_FILE_LIMITS.rows + 1)}`;
  await expect(read(long)).rejects.toThrow("at most 50,000");
});
