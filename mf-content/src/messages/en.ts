const en = {
  home: "Home",
  breadcrumb: "Breadcrumb",
  hero: {
    eyebrow: "The new season",
    title: "Refined, comfortable, simple.",
    action: "Shop the collection",
    play: "Play video",
    pause: "Pause video",
  },
  whyUs: {
    title: "Why you Choose Us",
    returns: {
      title: "Easy to Return",
      text: (within: string): string =>
        `Not the right fit? Return or exchange it ${within} of delivery.`,
    },
    payment: {
      title: "Secure Payment",
      text: "Pay in cash when your parcel arrives, anywhere in Bangladesh.",
    },
    support: {
      title: "Customer Support",
      text: "Ask about a size or an order, in Bangla or English, and we will answer.",
    },
    quality: {
      title: "Product QC Team",
      text: "Every piece is checked for fabric, stitching and size before it is packed.",
    },
  },
  about: {
    title: "About Us",
    plainStory: (shop: string): string => `${shop} sells clothes online, all over Bangladesh.`,
    ordering: {
      title: "Ordering",
      text: "You need no account, and you can pay in cash when your parcel arrives.",
    },
    delivery: "Delivery",
    returns: "Returns",
    headline: "Clothes you will reach for every day.",
    story: (shop: string): string =>
      `${shop} was founded in 2025 with one mission: ` +
      "refined, comfortable, simple clothing for men and women.",
    storyContinued:
      "We dress for the life that people here really lead: a long commute, a humid afternoon, " +
      "a family dinner, the morning of Eid. So we keep the range small, and take care over each piece.",
    values: [
      {
        title: "Refined",
        text: "A collar that sits right, a clean seam, a colour that goes with what you own.",
      },
      {
        title: "Comfortable",
        text: "Fabrics that breathe in the heat, and cuts that leave you room to move.",
      },
      {
        title: "Simple",
        text: "Clear prices and measurements, no account to open, and payment at your door.",
      },
    ],
  },
  contact: {
    title: "Contact Us",
    text: "A question about a size, an order or anything else? We are glad to hear from you.",
    phone: "Phone",
    email: "E-mail",
    address: "Address",
    formTitle: "Send us a message",
    send: "Send Message",
    sent: "Your message has been sent!",
  },
  help: {
    title: "Help",
    text: "Find a quick answer, or write to us. If it is about an order, include its tracking ID.",
    formTitle: "Tell us what you need help with",
    send: "Submit",
    sent: "Your help request has been submitted!",
    tracking: { title: "Track an order", text: "See where your parcel is." },
    returns: { title: "Return or exchange", text: "How it works, and how long it takes." },
    terms: { title: "Delivery and payment", text: "Times, charges and ways to pay." },
    contactLinks: {
      heading: "Rather talk to us?",
      call: "Call",
      messenger: "Messenger",
      whatsapp: "WhatsApp",
    },
  },
  form: {
    name: "Name",
    email: "Email",
    message: "Message",
    nameRequired: "Name is required",
    emailRequired: "Email is required",
    emailInvalid: "Invalid email address",
    messageRequired: "Message is required",
    tooLong: (limit: number): string => `Use at most ${limit} characters`,
    failed: "Something went wrong!",
    sending: "Sending your message...",
    notSent: "Your message could not be sent. It is back in its form.",
    privacy: "We use these details only to answer you.",
  },
  policies: {
    label: "Policies",
    titles: {
      "terms-and-conditions": "Terms & Conditions",
      "privacy-policy": "Privacy Policy",
      "return-refund": "Return & Refund Policy",
    },
    effective: (date: string): string => `Effective date: ${date.replaceAll(" ", "-")}`,
    questions: "Questions about this policy?",
  },
  newsletter: {
    title: "Newsletter",
    confirm: {
      title: "Confirm your subscription",
      text: "Hear of new arrivals and sales by e-mail. You can leave at any time.",
      action: "Confirm",
      done: { title: "You are subscribed", text: "Thank you. We will be in touch." },
    },
    unsubscribe: {
      title: "Leave our newsletter?",
      text: "You will still get e-mail about your orders.",
      action: "Unsubscribe",
      done: { title: "You are unsubscribed", text: "We will send you no more newsletters." },
    },
    unknown: {
      title: "This link does not work",
      text: "It may be cut short, or the address is no longer on our list.",
    },
    shop: "Continue Shopping",
  },
};

export type Messages = typeof en;
export default en;
