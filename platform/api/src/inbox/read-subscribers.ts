import {
  SUBSCRIBERS_PER_PAGE,
  type Subscriber,
  type SubscriberFilter,
  type SubscriberQuery,
  type SubscriberState,
  type Subscribers,
} from "@poshak/admin-contracts/inbox";
import { type SelectQueryBuilder, sql } from "kysely";
import { localePrefix } from "poshak/shared/contracts/locale";
import { contains } from "../kernel/contains";
import type { ApiContext } from "../kernel/context";
import { BYTE_ORDER_MARK, csvLines } from "../kernel/csv";
import { dhakaTime } from "../kernel/dhaka-time";
import { readPage } from "../kernel/read-page";
import type { Database, Tables } from "../kernel/tables";
import { newsletterPath } from "./subscription-letter";

const BATCH_SIZE = 1000;

const STATE = sql<SubscriberState>`case
  when unsubscribed_at is not null then 'unsubscribed'
  when confirmed_at is not null then 'confirmed'
  else 'unconfirmed' end`;

type Row = Subscriber & { token: string };

export async function listSubscribers(db: Database, query: SubscriberQuery): Promise<Subscribers> {
  const newestFirst = matching(db, query).orderBy("id", "desc");
  const groups = await db
    .selectFrom("subscribers")
    .select((eb) => [STATE.as("state"), eb.fn.countAll<number>().as("count")])
    .groupBy("state")
    .execute();
  const counts = Object.fromEntries(groups.map(({ state, count }) => [state, count]));
  return { ...(await readPage(newestFirst, query.page, SUBSCRIBERS_PER_PAGE)), counts };
}

/** CSV for whatever sends the newsletter, which must give each reader their own way out. */
export async function* exportSubscribers(
  context: ApiContext,
  filter: SubscriberFilter,
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLines([["Email", "Language", "State", "Joined", "Unsubscribe link"]]);
  let after: number | undefined = 0;
  while (after !== undefined) {
    const rows: Row[] = await matching(context.db, filter)
      .where("id", ">", after)
      .orderBy("id")
      .limit(BATCH_SIZE)
      .execute();
    yield csvLines(
      rows.map(({ email, locale, state, createdAt, token }) => [
        email,
        locale,
        state,
        dhakaTime(createdAt),
        context.publicUrl() + localePrefix(locale) + newsletterPath("unsubscribe", token),
      ]),
    );
    after = rows[BATCH_SIZE - 1]?.id;
  }
}

function matching(
  db: Database,
  { q, state }: SubscriberFilter,
): SelectQueryBuilder<Tables, "subscribers", Row> {
  let subscribers = db
    .selectFrom("subscribers")
    .select(["id", "email", "locale", "token", "createdAt", STATE.as("state")]);
  if (q) subscribers = subscribers.where(contains("email", q));
  if (state) subscribers = subscribers.where(STATE, "=", state);
  return subscribers;
}
