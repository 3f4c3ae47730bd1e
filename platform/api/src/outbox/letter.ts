import type { Locale } from "poshak/shared/contracts/locale";

/**
 * What a mail says, as plain text with no markup. It is stored as it is and laid out when it is
 * sent or read, so kinds of block may be added but never changed.
 */
export interface Letter {
  locale: Locale;
  subject: string;
  heading: string;
  blocks: Block[];
  /** By default, the shop's contact address. */
  replyTo?: string;
  unsubscribePath?: string;
  /** The call that a mail program posts to, to unsubscribe with no page in between. */
  oneClickPath?: string;
  /** What a webhook gets in place of the words. */
  data?: Record<string, string | number>;
}

export type Row = [label: string, value: string];

export interface Item {
  name: string;
  detail: string;
  amount: string;
  picture: string | null;
}

/** A `path` is a page of the shop, without the language prefix. */
export type Block =
  | { kind: "paragraph"; text: string }
  | { kind: "quote"; text: string }
  | { kind: "button"; label: string; path: string }
  | { kind: "link"; text: string; label: string; path: string }
  | { kind: "facts"; rows: Row[] }
  | { kind: "receipt"; items: Item[]; charges: Row[]; total: Row; balance: Row[] };

/** Leaves out the rows that have no value. */
export function filled(rows: [label: string, value: string | null | false][]): Row[] {
  return rows.flatMap(([label, value]): Row[] => (value ? [[label, value]] : []));
}
