import type { LoaderArgs } from "poshak/shared/page/loader";
import type { ComponentType } from "react";

export interface ViewModule {
  default: ComponentType<{ data: unknown }>;
}

export interface LoaderModule {
  loader(args: LoaderArgs): unknown;
}

export interface MessagesModule {
  default: unknown;
}

/** What it takes to draw an area. */
export interface AreaCode {
  View: ViewModule["default"];
  messages: unknown;
}
