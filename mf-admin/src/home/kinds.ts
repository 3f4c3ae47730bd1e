import type { BlockKind } from "@poshak/admin-contracts/home";
import {
  Columns2,
  Image,
  LayoutGrid,
  type LucideIcon,
  Mail,
  Puzzle,
  ShieldCheck,
  Shirt,
  Star,
} from "lucide-react";

export const KINDS: Record<BlockKind, { name: string; text: string; icon: LucideIcon }> = {
  hero: { name: "Hero", text: "A large picture or video, with a link.", icon: Image },
  products: { name: "Products", text: "A row from a section, category or sale.", icon: Shirt },
  categories: { name: "Category tiles", text: "A picture for each category.", icon: LayoutGrid },
  story: { name: "Picture with text", text: "Your story, or a collection's.", icon: Columns2 },
  promises: { name: "Promises", text: "Delivery, returns and your own.", icon: ShieldCheck },
  reviews: { name: "Reviews", text: "The latest with four stars or more.", icon: Star },
  newsletter: { name: "Newsletter", text: "Asks for shoppers' e-mail addresses.", icon: Mail },
  filler: { name: "A developer's block", text: "Made by another team.", icon: Puzzle },
};
