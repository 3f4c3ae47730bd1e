import type { InboxMessage } from "@poshak/admin-contracts/inbox";
import type { Letter } from "../outbox/letter";

const HEADINGS = { contact: "New message", help: "New help request" };

/** To the owners. Replying to it answers the shopper. */
export function newMessage(
  message: Pick<InboxMessage, "kind" | "name" | "email" | "text">,
): Letter {
  const { kind, name, email, text } = message;
  return {
    locale: "en",
    subject: `${HEADINGS[kind]} from ${name}`,
    heading: HEADINGS[kind],
    replyTo: email,
    blocks: [
      { kind: "paragraph", text: `${name} (${email}) wrote:` },
      { kind: "quote", text },
      { kind: "paragraph", text: "Reply to this e-mail to answer them." },
      { kind: "button", label: "Open the inbox", path: "/admin/inbox" },
    ],
  };
}
