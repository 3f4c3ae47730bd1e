import type { Generated } from "kysely";
import type { Locale } from "poshak/shared/contracts/locale";

export interface InboxTables {
  messages: {
    id: Generated<number>;
    kind: "contact" | "help";
    name: string;
    email: string;
    text: string;
    locale: Locale;
    createdAt: number;
    /** The address of the member of staff who marked it as dealt with. */
    doneBy: string | null;
  };
  subscribers: {
    id: Generated<number>;
    /** Lower case. */
    email: string;
    locale: Locale;
    /** Unguessable: whoever holds it may confirm or end the subscription. */
    token: string;
    createdAt: number;
    /** When the confirmation mail was last queued. */
    invitedAt: number;
    confirmedAt: number | null;
    unsubscribedAt: number | null;
  };
}
