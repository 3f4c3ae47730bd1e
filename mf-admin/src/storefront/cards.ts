import {
  FileText,
  History,
  House,
  ListTree,
  type LucideIcon,
  Megaphone,
  Palette,
  Signpost,
  Truck,
} from "lucide-react";
import { LOOK_PAGE } from "../look/calls";
import { PAGES } from "../own-pages/addresses";
import { PROMISES_PAGE, VERSIONS_PAGE } from "./addresses";

export interface Card {
  to: string;
  title: string;
  text: string;
  icon: LucideIcon;
}

/** What is saved to the draft, and reaches shoppers when it is published. */
export const DRAFTED_CARDS: Card[] = [
  {
    to: "/admin/storefront/home",
    title: "Home page",
    text: "Add, order, hide and schedule its blocks.",
    icon: House,
  },
  {
    to: "/admin/storefront/announcement",
    title: "Announcement",
    text: "One line above the header of every page.",
    icon: Megaphone,
  },
  { to: LOOK_PAGE, title: "Look", text: "Colours, typefaces, logo and favicon.", icon: Palette },
  {
    to: PAGES.to,
    title: "Pages",
    text: "Write About, Help and the policies, and add pages of your own.",
    icon: FileText,
  },
  {
    to: VERSIONS_PAGE,
    title: "Versions",
    text: "See what was published before, and bring it back.",
    icon: History,
  },
];

/** What shoppers get as soon as it is saved. */
export const DIRECT_CARDS: Card[] = [
  {
    to: "/admin/categories",
    title: "Menus",
    text: "The links in the header, their categories and size charts.",
    icon: ListTree,
  },
  {
    to: PROMISES_PAGE,
    title: "Promises",
    text: "Delivery times, returns and free delivery.",
    icon: Truck,
  },
  {
    to: "/admin/storefront/redirects",
    title: "Redirects",
    text: "Keep old links working, and see which ones do not.",
    icon: Signpost,
  },
];
