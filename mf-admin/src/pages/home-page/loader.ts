import {
  AUTOMATIC_HOME_PATH,
  automaticHomeSchema,
  type Block,
  type Home,
  homeDocument,
} from "@poshak/admin-contracts/home";
import {
  HOME_SOURCES_PATH,
  type HomeSources,
  homeSourcesSchema,
} from "@poshak/admin-contracts/home-sources";
import type { Promises } from "poshak/shared/contracts/promises";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchPromises } from "../../promises/calls";
import { type LoadedDocument, loadDocument } from "../../storefront/calls";

type HomeData = LoadedDocument<Home> & {
  automatic: Block[];
  sources: HomeSources;
  promises: Promises;
};

export const loader: AdminLoader<HomeData> = adminLoader(async () => {
  const [loaded, { blocks }, sources, promises] = await Promise.all([
    loadDocument(homeDocument),
    adminCall({ path: AUTOMATIC_HOME_PATH }, automaticHomeSchema),
    adminCall({ path: HOME_SOURCES_PATH }, homeSourcesSchema),
    fetchPromises(),
  ]);
  return { ...loaded, automatic: blocks, sources, promises };
});
