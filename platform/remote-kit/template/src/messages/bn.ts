import type { Messages } from "./en";

const bn: Messages = {
  title: "remote-name-এ স্বাগতম",
  menus: (names) => `এই দোকানের মেনু: ${names.join(", ")}`,
};

export default bn;
