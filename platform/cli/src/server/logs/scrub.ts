const HIDDEN = "[hidden]";
const MAX_LENGTH = 1000;
const SHORTEST_SECRET = 6;

/** What other people's messages may quote: a database, a mail server, a provider or a remote. */
const PRIVATE_TEXT = new RegExp(
  [
    /".*"/, // Greedy, since a quoted value may itself hold quotes.
    /(?<=\/\/)[^\s/]+(?=@)/, // The login in an address.
    /(?<=\?)\S+/, // A query string.
    /[^\s<>(),;:/]+@[^\s<>(),;:/]+/, // An e-mail address.
    /\p{Nd}[\p{Nd} -]{8,}\p{Nd}(?![\w-])/u, // A phone number.
    /\b[0-9A-Z]{4}(?:-[0-9A-Z]{4}){2}\b/, // A tracking id.
    /[\w-]{20,}/, // An order id, a key or a token.
  ]
    .map(({ source }) => source)
    .join("|"),
  "gsu",
);

export type Scrub = (text: unknown) => string;

/** Makes free text fit for the log: without `secrets`, and without anything that looks private. */
export function scrubber(secrets: string[]): Scrub {
  const known = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  return (text) =>
    known
      .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), String(text))
      .slice(0, MAX_LENGTH)
      .replace(PRIVATE_TEXT, HIDDEN);
}

/** These name a cause or a place, and never hold a value. PostgreSQL's `detail` does. */
const SAFE_FIELDS = ["code", "syscall", "table", "column", "constraint"];
const MAX_CAUSES = 3;

export function describeError(error: unknown, scrub: Scrub, depth = 0): object {
  if (!(error instanceof Error)) return { message: scrub(error) };
  const { name, message, stack = "", cause } = error;
  const frames = stack.replace(message, "").match(/(?<=^ +at ).*/gm) ?? [];
  return {
    type: name,
    message: scrub(message),
    ...Object.fromEntries(Object.entries(error).filter(([field]) => SAFE_FIELDS.includes(field))),
    stack: frames,
    cause: cause && depth < MAX_CAUSES ? describeError(cause, scrub, depth + 1) : undefined,
  };
}
