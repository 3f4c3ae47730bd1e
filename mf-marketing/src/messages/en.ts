const en = {
  title: "Advert choices",
  recipients: { meta: "Meta", google: "Google", both: "Meta and Google" },
  allow: "Allow",
  decline: "Decline",
  noted: "Your choice is saved.",
  notice: {
    tells: (names: string): string => `We tell ${names} what you view and buy, for adverts.`,
    asks: (names: string): string => `May we tell ${names} what you view and buy, for adverts?`,
    details: "Details",
    ok: "OK",
  },
  choice: {
    unknown: "Your choice holds for this browser.",
    on: "Sharing is on in this browser.",
    off: "Sharing is off in this browser.",
  },
  disclosure: {
    heading: "Adverts and measurement",
    purpose: (names: string): string =>
      `To learn which adverts work and to show them to the right people, we share the following with ${names}, who may also use it under their own privacy policies.`,
    activity:
      "The pages and products that you view, searches that find a product, what you save or put in your bag, and what you buy and for how much.",
    device:
      "Your IP address, your kind of device, screen and browser, and the advert or site that brought you here. If you are signed in with them in this browser, they may link this to your account.",
    pixelCookies:
      "For Meta, which runs Facebook and Instagram: the cookies _fbp and _fbc, which recognise your browser.",
    ga4Cookies:
      "For Google Analytics: cookies whose names begin with _ga or _gcl, which recognise your browser.",
    server:
      "When you buy, our server also tells Meta, even if your browser blocks its script. It adds your phone number, e-mail address, name, district and country as hashes: codes that Meta can match with details it already has.",
    choiceCookie: "A cookie of ours keeps your choice for a year.",
    browserCookie:
      "Another marks this browser for 30 days, so that declining also stops purchases that have not been sent.",
    never:
      "We never share your street address, your payment details, or an ID or link that opens your order.",
    untilDeclined:
      "Sharing is on until you decline. Declining stops all of it, and you can shop just as before.",
    onlyAfterYes:
      "Nothing is shared until you allow it. You can change your mind at any time, and shop either way.",
  },
};

export type Messages = typeof en;
export default en;
