import { setImmediate as nextTurn } from "node:timers/promises";
import type { CustomerReport } from "@poshak/admin-contracts/customers";
import { type KnownCustomer, presentCustomers } from "../../customers/present-customers";
import type { CustomerRow } from "../../customers/tables";
import { addConsenting, type Standing, standingsOf } from "../../inbox/import-subscribers";
import type { ShopData } from "../../kernel/context";
import { barredAmong } from "../../kernel/import-bars";
import { chunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { lettersOf } from "../../orders/address-letters";
import type { FileCustomer } from "./customer-rows";
import type { CustomerFile } from "./read-customer-file";

const ROWS_TO_A_TURN = 100;

const STAYS_OFF: Record<Exclude<Standing, "confirmed">, string> = {
  unconfirmed: "Its e-mail address has yet to confirm its subscription here, and is left so.",
  unsubscribed: "Its e-mail address has unsubscribed here, and is not subscribed again.",
  removed: "Its e-mail address was removed from the shop, and is not subscribed again.",
};

interface Run {
  report: CustomerReport;
  /** Who imports the file. A preview has nobody, and writes nothing. */
  actor: string | undefined;
  at: number;
}

/** Adds what the shop lacks and changes nothing that it has, so a file can be imported again. */
export async function saveCustomers(
  { db, now }: ShopData,
  { customers, answers, skipped, warnings }: CustomerFile,
  actor: string | undefined,
): Promise<CustomerReport> {
  const report = { added: 0, completed: 0, unchanged: 0, skipped, subscribed: 0, warnings };
  const run = { report, actor, at: now() };
  const inTurns = async <Item>(
    items: Item[],
    save: (trx: Database, some: Item[], run: Run) => Promise<void>,
  ): Promise<void> => {
    for (const some of chunks(items, ROWS_TO_A_TURN)) {
      await (actor ? db.transaction().execute((trx) => save(trx, some, run)) : save(db, some, run));
      await nextTurn();
    }
  };
  await inTurns(customers, takeCustomers);
  await inTurns(answers, takeAnswers);
  return { ...report, warnings: warnings.sort((a, b) => a.row - b.row) };
}

async function takeCustomers(trx: Database, rows: FileCustomer[], run: Run): Promise<void> {
  const { report, actor } = run;
  const phones = rows.map(({ phone }) => phone);
  const stored = await trx
    .selectFrom("customers")
    .selectAll()
    .where("phone", "in", phones)
    .execute();
  const known = await presentCustomers(trx, stored);
  const erased = await barredAmong(trx, phones);
  const fresh: FileCustomer[] = [];

  for (const given of rows) {
    const customer = known.find(({ phone }) => phone === given.phone);
    const own = stored.find(({ phone }) => phone === given.phone);
    if (erased.has(given.phone)) {
      report.skipped++;
      const message =
        "Skipped. Its phone matches that of an erased customer, whom no file brings back.";
      report.warnings.push({ row: given.row, message });
    } else if (customer && own) {
      await complete(trx, customer, own, given, run);
    } else fresh.push(given);
  }

  report.added += fresh.length;
  if (!actor || fresh.length === 0) return;
  const added = await trx
    .insertInto("customers")
    .values(
      fresh.map(({ row: _row, note, ...details }) => ({
        ...details,
        tookNote: Number(note !== ""),
        isImported: 1,
      })),
    )
    .onConflict((conflict) => conflict.column("phone").doNothing())
    .returning(["id", "phone"])
    .execute();
  const noteOf = new Map(fresh.map(({ phone, note }) => [phone, note]));
  await addNotes(
    trx,
    added.map(({ id, phone }) => ({ id, note: noteOf.get(phone) ?? "" })),
    run,
  );
}

async function complete(
  trx: Database,
  customer: KnownCustomer,
  own: CustomerRow,
  given: FileCustomer,
  run: Run,
): Promise<void> {
  const { name, email, address, thana, postcode, cityId } = given;
  const note = own.tookNote ? "" : given.note;
  // An order's address is shown before it, but it may join the newsletter, and erasing must find it.
  const isNewEmail = email && !own.email && email !== customer.email?.toLowerCase();
  const gained: Partial<CustomerRow> = {
    ...(name && !customer.name && { name }),
    ...(isNewEmail && { email }),
    ...(address && customer.addresses.length === 0 && { address, thana, postcode, cityId }),
    ...(note && { tookNote: 1 }),
  };
  const differs = (theirs: string | null, ours: (string | null)[]): boolean =>
    !!theirs &&
    ours.some(Boolean) &&
    !ours.some((one) => lettersOf(one ?? "") === lettersOf(theirs));
  const kept = [
    differs(name, [customer.name]) && "name",
    differs(email, [customer.email]) && "e-mail address",
    differs(
      address,
      customer.addresses.map((one) => one.address),
    ) && "address",
  ];
  for (const field of kept.filter(Boolean)) {
    const message = `The shop has another ${field} for this phone, and keeps its own.`;
    run.report.warnings.push({ row: given.row, message });
  }

  const hasGained = Object.keys(gained).length > 0;
  run.report[hasGained ? "completed" : "unchanged"]++;
  if (!hasGained || !run.actor) return;
  const completing = trx.updateTable("customers").set({ ...gained, isImported: 1 });
  await completing.where("id", "=", customer.id).execute();
  await addNotes(trx, [{ id: customer.id, note }], run);
}

async function addNotes(
  trx: Database,
  customers: { id: number; note: string }[],
  { actor, at }: Run,
): Promise<void> {
  const notes = customers
    .filter(({ note }) => note)
    .map(({ id, note }) => ({ customerId: id, text: note, actor: `Imported by ${actor}`, at }));
  if (notes.length > 0) await trx.insertInto("customerNotes").values(notes).execute();
}

async function takeAnswers(
  trx: Database,
  answers: CustomerFile["answers"],
  { report, actor, at }: Run,
): Promise<void> {
  const standings = await standingsOf(
    trx,
    answers.map(({ email }) => email),
  );
  const erased = await barredAmong(
    trx,
    answers.flatMap(({ phones }) => phones),
  );
  const joining: string[] = [];
  for (const { row, email, agrees, phones } of answers) {
    if (phones.some((phone) => erased.has(phone))) continue;
    const standing = standings.get(email);
    if (standing === "confirmed") {
      const message =
        "It says no to e-mail marketing, but its address is a subscriber here, and stays one.";
      if (!agrees) report.warnings.push({ row, message });
    } else if (agrees && standing) report.warnings.push({ row, message: STAYS_OFF[standing] });
    else if (agrees) joining.push(email);
  }
  report.subscribed += joining.length;
  if (actor) await addConsenting(trx, joining, at);
}
