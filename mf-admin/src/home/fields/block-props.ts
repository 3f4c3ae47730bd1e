import type { BlockKind, BlockOf, Home } from "@poshak/admin-contracts/home";
import type { HomeSources } from "@poshak/admin-contracts/home-sources";
import type { AdminForm } from "../../kit/use-admin-form";
import type { Blocks } from "../use-blocks";

export interface BlockProps<Kind extends BlockKind = BlockKind> {
  form: AdminForm<Home>;
  blocks: Blocks;
  block: BlockOf<Kind>;
  index: number;
  sources: HomeSources;
}
