const AMOUNT = String.raw`Tk\s[\d,]+(?:\.\d+)?`;
const PARCEL = String.raw`\d+-X\d+`;

/** How the shop's own lines begin. None can hold a word that a person typed. */
const OPENINGS = [
  String.raw`Placed the order \([a-z]+\)`,
  "(?:Confirmed|Cancelled|Reopened|Edited) the order",
  `Shipped(?: ${PARCEL})?`,
  String.raw`Booked \d+(?:-X\d+)?|[A-Z][a-z]+ delivered`,
  "Changed the shipment",
  `Marked (?:the order|${PARCEL}) delivered`,
  "Took a return|Everything was returned",
  "(?:Accepted|Declined|Withdrew) the request for an exchange|Asked to exchange",
  "Adjusted the charges",
  `(?:Recorded an advance of|Recorded the collection of|Received an online payment of|Refunded) ${AMOUNT}`,
  "Put on hold|Released the hold|Reversed|Note",
];
const OPENING = new RegExp(`^(?:${OPENINGS.join("|")})(?![a-z])`);

/**
 * A line of an order's history with nothing personal in it. Any line may quote an address or a
 * reason, so only its opening is kept, and of a line that is not known here, nothing.
 */
export function bareEvent(text: string): string {
  const opening = OPENING.exec(text)?.[0];
  if (opening === undefined) return "Details erased.";
  return text === `${opening}.` ? text : `${opening}. Details erased.`;
}
