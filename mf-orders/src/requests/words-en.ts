const en = {
  close: "Close",
  optional: "Optional",
  checking: "Checking your order...",
  badLink: "This link is incomplete or no longer works. Please use the one in our latest e-mail.",
  yours: "Your exchange request",
  swap: (from: string, to: string): string => `${from} for ${to}`,
  withdraw: "Withdraw request",
  states: {
    open: { label: "Asked", text: "We have your request. Our answer will appear here." },
    accepted: { label: "Accepted", text: "Your replacement is shown below." },
    declined: { label: "Declined", text: "We are sorry that we cannot make this exchange." },
    withdrawn: { label: "Withdrawn", text: "You withdrew this request." },
    closed: { label: "Closed", text: "This request no longer applies." },
  },
  cancel: {
    text: "The whole order will be cancelled at once, and you cannot undo this.",
    refund: (amount: string): string => `We will refund the ${amount} that you paid.`,
    unchecked: "We will check the money that you sent, and refund what arrived.",
    why: "Why are you cancelling?",
    confirm: "Yes, cancel it",
    keep: "Keep my order",
    done: "Your order is cancelled.",
  },
  exchange: {
    instead: "Exchange for",
    keep: "No exchange",
    same: "the same again",
    soldOut: "sold out",
    dearer: (amount: string): string => `${amount} more`,
    cheaper: (amount: string): string => `${amount} less`,
    noChoice: "Nothing is in stock to send instead. Please contact us about this item.",
    howMany: "How many",
    why: "Reason",
    choose: "Choose a reason",
    reasons: {
      "too-small": "Too small",
      "too-large": "Too large",
      colour: "I would like another colour",
      defective: "Damaged or defective",
      "wrong-item": "Not what I ordered",
      other: "Another reason",
    },
    note: "Anything else we should know?",
    terms:
      "An exchange depends on what is in stock when we answer. Our Return & Refund Policy applies.",
    nothingChosen: "Please choose what you would like instead.",
    sameSize: "Please choose another size or colour.",
    noReason: "Please choose a reason.",
    send: "Send request",
    done: "We have your request.",
  },
  prove: {
    why: "Anyone who sees the parcel can read its tracking ID, so we need to know that this order is yours.",
    otherWays:
      "You can open this page in the browser that placed the order, or use the private link in our e-mail.",
    call: (phone: string): string =>
      `If you cannot, call us on ${phone} and we will do it for you.`,
    contact: "If you cannot, contact us and we will do it for you.",
    write: "Write to us",
  },
  code: {
    send: "Send me a code by SMS",
    again: "Send another code",
    field: "Code from the SMS",
    check: "Continue",
    short: "The code has 6 digits.",
    outcomes: {
      sent: "We have sent a code to the phone number on this order. If it does not come in a minute, ask for another.",
      unknown: "We could not tell whether the SMS went. If a code comes, type it here.",
      unavailable: "We cannot send an SMS just now. Please use one of the ways below.",
      "too-many":
        "Too many codes have been asked for. Please try tomorrow, or use one of the ways below.",
      "bad-number":
        "The phone number on this order cannot receive our SMS. Please use one of the ways below.",
    },
  },
  unanswered:
    "No answer came, so we cannot tell whether that went through. It is safe to try again.",
  refused: "We could not do that. Please contact us.",
  refusals: {
    "already-shipped":
      "This order has just shipped, so it can no longer be cancelled. Please contact us.",
    "payment-busy":
      "A payment for this order is being processed. Please try again in a few minutes.",
    "already-asked": "You have already asked for an exchange. Close this to see your request.",
    "key-reused": "Your earlier try went through after all. Close this to see your request.",
    "not-in-time": "The time to ask for this exchange has ended. Please contact us.",
    "not-in-hand": "This order has just changed. Please check your choices.",
    "out-of-stock": "What you chose has just sold out. Please choose again.",
    "request-closed": "We had already answered this request, so it was not withdrawn.",
    "in-preview": "A real order cannot be changed from a preview.",
    "code-wrong": "That code is not right. Please check the SMS.",
    "code-expired": "That code has expired or was tried too often. Please ask for another.",
    "too-fast": "Too many tries. Please wait a minute.",
  },
};

export type RequestWords = typeof en;
export default en;
