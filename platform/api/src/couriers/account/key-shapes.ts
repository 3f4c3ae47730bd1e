import { key } from "../../kernel/setting-shapes";

/** Only what a header can carry. */
export const apiKey = key(/^[!-~]{4,200}$/, "have 4 to 200 plain characters, and no spaces");

/** The owner makes it up, and whoever guesses it can mark parcels delivered. */
export const webhookSecret = key(
  /^[!-~]{16,200}$/,
  "have 16 to 200 plain characters, and no spaces",
);
