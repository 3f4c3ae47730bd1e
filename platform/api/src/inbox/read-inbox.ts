import { type Inbox, type InboxQuery, MESSAGES_PER_PAGE } from "@poshak/admin-contracts/inbox";
import { contains } from "../kernel/contains";
import { readPage } from "../kernel/read-page";
import type { Database } from "../kernel/tables";

const SEARCHED = ["name", "email", "text"];

export async function readInbox(db: Database, { q, show, page }: InboxQuery): Promise<Inbox> {
  let messages = db.selectFrom("messages").selectAll().orderBy("id", "desc");
  if (q) messages = messages.where((eb) => eb.or(SEARCHED.map((column) => contains(column, q))));
  if (show !== "all") messages = messages.where("doneBy", show ? "is not" : "is", null);
  const { open } = await db
    .selectFrom("messages")
    .select((eb) => eb.fn.countAll<number>().as("open"))
    .where("doneBy", "is", null)
    .executeTakeFirstOrThrow();
  return { ...(await readPage(messages, page, MESSAGES_PER_PAGE)), open };
}
