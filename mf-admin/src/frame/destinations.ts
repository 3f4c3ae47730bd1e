import {
  ArrowLeftRight,
  BadgePercent,
  Banknote,
  BellRing,
  ChartColumn,
  Contact,
  FileUp,
  FolderTree,
  GalleryHorizontal,
  Inbox,
  LayoutDashboard,
  type LucideIcon,
  Megaphone,
  MessageSquareText,
  Package,
  Palette,
  Phone,
  Rocket,
  ScanBarcode,
  Search,
  Send,
  Settings,
  Shirt,
  Star,
  Ticket,
  Truck,
  UserCog,
  Users,
  Wallet,
} from "lucide-react";

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  ownerOnly?: boolean;
}

/** The back office's navigation, in groups. */
export const DESTINATIONS: Destination[][] = [
  [
    { to: "/admin", label: "Dashboard", icon: LayoutDashboard },
    { to: "/admin/orders", label: "Orders", icon: Package },
    { to: "/admin/calls", label: "Calls", icon: Phone },
    { to: "/admin/dispatch", label: "Dispatch", icon: Truck },
    { to: "/admin/scan", label: "Scan", icon: ScanBarcode },
    { to: "/admin/send-money", label: "Send Money", icon: Wallet },
    { to: "/admin/requests", label: "Requests", icon: ArrowLeftRight },
    { to: "/admin/customers", label: "Customers", icon: Contact },
  ],
  [
    { to: "/admin/payouts", label: "Payouts", icon: Banknote, ownerOnly: true },
    { to: "/admin/reports", label: "Reports", icon: ChartColumn, ownerOnly: true },
    { to: "/admin/adverts", label: "Adverts", icon: Megaphone, ownerOnly: true },
  ],
  [
    { to: "/admin/products", label: "Products", icon: Shirt },
    { to: "/admin/waiting-list", label: "Waiting list", icon: BellRing },
    { to: "/admin/categories", label: "Categories", icon: FolderTree },
    { to: "/admin/sections", label: "Sections", icon: GalleryHorizontal },
    { to: "/admin/import", label: "Import", icon: FileUp },
    { to: "/admin/sales", label: "Sales", icon: BadgePercent },
    { to: "/admin/coupons", label: "Coupons", icon: Ticket },
  ],
  [
    { to: "/admin/reviews", label: "Reviews", icon: Star },
    { to: "/admin/inbox", label: "Inbox", icon: Inbox },
    { to: "/admin/subscribers", label: "Subscribers", icon: Users },
    { to: "/admin/mail", label: "Mail", icon: Send },
    { to: "/admin/sms", label: "SMS", icon: MessageSquareText },
  ],
  [
    { to: "/admin/storefront", label: "Storefront", icon: Palette, ownerOnly: true },
    { to: "/admin/synonyms", label: "Synonyms", icon: Search },
    { to: "/admin/settings", label: "Settings", icon: Settings, ownerOnly: true },
    { to: "/admin/staff", label: "Staff", icon: UserCog, ownerOnly: true },
    { to: "/admin/releases", label: "Releases", icon: Rocket, ownerOnly: true },
  ],
];
