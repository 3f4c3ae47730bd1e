import { rm } from "node:fs/promises";
import { join } from "node:path";
import { packBuild } from "@poshak/cli/releases/pack-build";
import { packageRoot } from "@poshak/e2e/command";
import { type DerivedRelease, deriveRelease } from "@poshak/e2e/derive-release";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { ARCHIVE_TYPE, DEPLOY_API_PATH } from "@poshak/gateway/deploy/contract";
import { releasePath } from "poshak/internal/federation/release-path";
import { timed } from "../benchmark";
import { send } from "../load/call";

const PART = "mf-catalog";

/** Ships the built catalog under new ids. Times run until a shopper has a page from the release. */
export class Team {
  constructor(private readonly shop: LocalShop) {}

  async deploy(): Promise<{ release: string; ms: number }> {
    const { folder, release } = await this.#build();
    const ms = await this.#timeUntilLive(release, () => this.#command("deploy", folder));
    await rm(folder, { recursive: true });
    return { release, ms };
  }

  rollBackTo(release: string): Promise<number> {
    return this.#timeUntilLive(release, () => this.#command("rollback", PART));
  }

  /** The calls that the command makes, without the time that it takes to start. */
  async deployByApi(): Promise<number> {
    const { folder, release } = await this.#build();
    const archive = await packBuild(folder);
    await rm(folder, { recursive: true });
    return this.#timeUntilLive(release, async () => {
      await this.#post("/uploads", ARCHIVE_TYPE, archive);
      await this.#post(
        "/deploys",
        "application/json",
        JSON.stringify({ releases: [{ part: PART, release }] }),
      );
    });
  }

  #build(): Promise<DerivedRelease> {
    return deriveRelease(join(packageRoot, PART, "dist"), this.shop.dataDir);
  }

  async #command(...args: string[]): Promise<void> {
    const { code, stderr } = await this.shop.poshak(args);
    if (code !== 0) throw new Error(stderr);
  }

  async #post(path: string, type: string, body: Buffer | string): Promise<void> {
    const headers = { authorization: `Bearer ${this.shop.deployToken}`, "content-type": type };
    await send(this.shop.url, { method: "POST", path: DEPLOY_API_PATH + path, headers, body });
  }

  #timeUntilLive(release: string, change: () => Promise<void>): Promise<number> {
    return timed(async () => {
      await change();
      const { body } = await send(this.shop.url, { path: "/men" });
      if (!body.includes(releasePath(PART, release))) throw new Error(`${release} is not live.`);
    });
  }
}
