import { type Announcement, announcementDocument } from "@poshak/admin-contracts/announcement";
import { homeDocument } from "@poshak/admin-contracts/home";
import { ownVideo } from "@poshak/admin-contracts/sample-settings";
import { type PageLook, shopWithLookSchema } from "poshak/internal/contracts/look";
import { plainShop } from "poshak/shared/contracts/default-settings";
import { promisesOf } from "poshak/shared/contracts/promises";
import type { Shop } from "poshak/shared/contracts/shop";
import { navigationOf } from "../catalog/groups/navigation";
import { perVersion } from "../documents/per-version";
import { readDocument } from "../documents/read-documents";
import type { Subject } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { showChoices } from "../marketing/choices";
import { smsFeatures } from "../notices/sms/queue-sms";
import { footerPages } from "../pages/list-pages";
import { paymentFeatures } from "../payments/payment-features";
import { showAnnouncement } from "../shop/announcement";
import { pageLookOf } from "../shop/look/page-look";
import { readLook } from "../shop/look/read-look";
import { readStoredSettings } from "../shop/read-settings";

/** What every page takes from the documents. */
interface Frame {
  logo: string;
  look: PageLook;
  announcement: Announcement | null;
  pages: Shop["pages"];
  hasBlocks: boolean;
}

/** Here and not in `shop`, because the features come from subjects above it. */
export const shopRoute: Subject = (app, { db, settings, now }) => {
  const navigationNow = navigationOf(db);
  const frameOf = perVersion(db, (edition) => readFrame(db, edition));
  app.get(
    "/api/v1/shop",
    {
      schema: {
        summary: "The shop's settings and features",
        response: { 200: shopWithLookSchema },
      },
    },
    async ({ edition }) => {
      const stored = await readStoredSettings(db);
      const navigation = await navigationNow();
      const { logo, look, announcement, pages, hasBlocks } = await frameOf(edition);
      return {
        ...stored,
        ...navigation,
        // An upgraded shop may hold the demo's clip without ever having had the demo.
        video: navigation.demo ? stored.video : ownVideo(stored),
        logo,
        look: edition === "published" ? look : { ...look, unpublished: true },
        announcement: showAnnouncement(announcement, promisesOf(stored), now()),
        pages,
        adverts: showChoices(stored, settings),
        features: {
          ...plainShop.features,
          extras: true,
          suggestions: true,
          stockAlerts: true,
          ...(await smsFeatures(db, settings)),
          // The demo keeps its own home page until the owner arranges one.
          blocks: hasBlocks || !navigation.demo,
          ...paymentFeatures(settings),
        },
      };
    },
  );
};

async function readFrame(db: Database, edition: number): Promise<Frame> {
  const look = await readLook(db, edition);
  const home = await readDocument(db, homeDocument, edition);
  return {
    logo: look.logo,
    look: pageLookOf(look),
    announcement: await readDocument(db, announcementDocument, edition),
    pages: await footerPages(db, edition),
    hasBlocks: Boolean(home?.blocks.length),
  };
}
