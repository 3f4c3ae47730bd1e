import type { Generated } from "kysely";

export interface SmsTables {
  /** The owner's `choices`, and the gateway's `trouble` while it has any. */
  smsState: { key: "choices" | "trouble"; json: string };
  /** Each code that was, or may have been, paid for. The limits count these rows. */
  smsCodes: {
    id: Generated<number>;
    phone: string;
    purpose: string;
    network: string;
    code: string;
    errandId: number;
    wrongTries: Generated<number>;
    createdAt: number;
    expiresAt: number;
  };
}
