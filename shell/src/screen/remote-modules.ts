import type { Shop } from "poshak/shared/contracts/shop";
import type { Granted } from "poshak/shared/page/granted";
import type { LoaderArgs } from "poshak/shared/page/loader";
import type { ComponentType } from "react";

export interface ViewModule {
  default: ComponentType<{ data: unknown; params?: LoaderArgs["params"] }>;
}

export interface LoaderModule {
  loader(args: LoaderArgs & Granted): unknown;
}

export interface ResumeModule {
  /** Resolves to what the shopper is to be told, if anything. */
  default(page: { shop: Shop; messages: unknown }): Promise<string | undefined>;
}

export interface MessagesModule {
  default: unknown;
}

/** What it takes to draw an area. */
export interface AreaCode {
  View: ViewModule["default"];
  messages: unknown;
  granted: Granted;
}
