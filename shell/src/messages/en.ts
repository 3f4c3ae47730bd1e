const en = {
  announcements: "Announcements",
  skipToContent: "Skip to content",
  close: "Close",
  somethingWentWrong: "Something went wrong!",
  links: {
    newArrival: "New Arrival",
    search: "Search",
    help: "Help",
    wishlist: "Wishlist",
    tracking: "Order Tracking",
    contact: "Contact Us",
    about: "About Us",
    terms: "Terms & Conditions",
    privacy: "Privacy Policy",
    returns: "Return & Refund",
  },
  header: {
    menu: "Menu",
    navigation: "Main",
    ranges: "Collections",
    bag: (count: number): string =>
      count === 0 ? "Shopping bag" : `Shopping bag, ${count} ${count === 1 ? "item" : "items"}`,
  },
  panel: {
    viewAll: "View All",
    viewCategory: (name: string): string => `Shop all ${name}`,
    more: "Show more",
    comingSoon: "Coming Soon",
    outOfStock: "Out of Stock",
    empty: "Nothing here yet.",
    back: "Back",
  },
  newsletter: {
    title: "Be the first to know",
    text: "New arrivals and seasonal offers, by e-mail. Leave whenever you like.",
    email: "Your e-mail address",
    subscribe: "Subscribe",
    sending: "Subscribing...",
    emailRequired: "Email is required",
    emailInvalid: "Invalid email address",
    noticeTitle: "NEWSLETTER",
    noticeText:
      "Check your e-mail and follow the steps to confirm your subscription. " +
      "We send that e-mail at most once a day. Thank you.",
    noticeDismiss: "Thank you!",
  },
  footer: {
    shop: "Shop",
    care: "Customer care",
    company: "The label",
    tradeLicence: (number: string): string => `Trade licence ${number}`,
    dbid: (number: string): string => `DBID ${number}`,
  },
  home: {
    title: "Clothing for men and women",
    description:
      "Refined, comfortable, simple clothing for men and women. " +
      "Delivered across Bangladesh, with cash on delivery.",
  },
  notFound: {
    title: "Page Not Found!",
    text: "Oops Sorry ! Page not found",
    goHome: "Go Back To Home",
  },
  host: {
    loading: "Loading...",
    failedTitle: "Something went wrong!",
    failedText: "We could not load this. Check your connection and try again.",
    unknownShop: "We could not reach the shop, so some details may be missing.",
    staleNotice: "This part of the page could not start, so its buttons may not work.",
    intentDelayed: "Something you did has not gone through yet. We will keep trying.",
    cartUnsaved: "This browser is not saving your bag. Reloading or changing language empties it.",
    retry: "Retry",
    previewBanner: (parts: string): string =>
      `You are previewing ${parts}. Orders placed here are test orders.`,
    leavePreview: "Leave preview",
  },
};

export type Messages = typeof en;
export default en;
