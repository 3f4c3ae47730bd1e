import {
  SUBSCRIBER_STATES,
  type SubscriberState,
  type Subscribers,
  subscribersSchema,
} from "@poshak/admin-contracts/inbox";
import type { MailStatus } from "@poshak/admin-contracts/mail";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";
import { fetchMailStatus } from "../../mail/mail-status";

type Data = Subscribers & { state: SubscriberState | undefined; mail: MailStatus };

export const loader: AdminLoader<Data> = adminLoader(async ({ query }) => {
  const state = SUBSCRIBER_STATES.find((choice) => choice === query.get("state"));
  const wanted = { state, q: searchText(query), page: pageNumber(query) };
  const [subscribers, mail] = await Promise.all([
    adminCall({ path: "/api/v1/admin/subscribers", query: wanted }, subscribersSchema),
    fetchMailStatus(),
  ]);
  return { ...subscribers, state, mail };
});
