import { type Announcement, announcementDocument } from "@poshak/admin-contracts/announcement";
import type { Promises } from "poshak/shared/contracts/promises";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchPromises } from "../../promises/calls";
import { type LoadedDocument, loadDocument } from "../../storefront/calls";

type AnnouncementData = LoadedDocument<Announcement> & { promises: Promises };

export const loader: AdminLoader<AnnouncementData> = adminLoader(async () => {
  const [loaded, promises] = await Promise.all([
    loadDocument(announcementDocument),
    fetchPromises(),
  ]);
  return { ...loaded, promises };
});
