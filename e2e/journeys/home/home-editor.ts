import type { APIRequestContext } from "@playwright/test";
import { NO_HOME } from "@poshak/admin-contracts/home";
import type { LocalShop } from "../../src/local-shop";
import { newOwner, publishDocument } from "../../src/publish-document";

/** Arranges the home page through the back office's calls. */
export class HomeEditor {
  private constructor(readonly api: APIRequestContext) {}

  static async open(shop: LocalShop): Promise<HomeEditor> {
    return new HomeEditor(await newOwner(shop, "home@shop.example"));
  }

  async uploadBanner(buffer: Buffer): Promise<string> {
    const file = { name: "banner", mimeType: "image/jpeg", buffer };
    const reply = await this.api.post("/api/v1/admin/photos?kind=banner", { multipart: { file } });
    return (await reply.json()).url;
  }

  publish(blocks: object[]): Promise<void> {
    return publishDocument(this.api, "home", { ...NO_HOME, blocks });
  }
}
