import { expect, onTestFinished, test, vi } from "vitest";
import { browse } from "../../../test/browse";
import { startApi } from "../../../test/start-api";
import { CATALOG } from "../browsing/catalog-tags";
import { LiveCatalog } from "../browsing/live-catalog";
import { IndexUpdater } from "./index-updater";
import { ProductSearch } from "./product-search";

test("searches are answered while the index is behind, and retired when it has caught up", async () => {
  const api = await startApi();
  const catalog = new LiveCatalog(api);
  const search = new ProductSearch(api.db, catalog);
  const names = async () => {
    await catalog.refresh();
    return (await search.find("shirt")).products.map(({ name }) => name).sort();
  };
  await browse(api).save({ name: "Oxford Shirt" });
  expect(await names()).toEqual(["Oxford Shirt"]);

  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { update } = IndexUpdater.prototype;
  const slowed = vi.spyOn(IndexUpdater.prototype, "update");
  onTestFinished(() => slowed.mockRestore());
  slowed.mockImplementation(function (this: IndexUpdater) {
    return held.then(() => update.call(this));
  });
  await browse(api).save({ name: "Linen Shirt" });
  expect(await names()).toEqual(["Oxford Shirt"]);
  await catalog.takeRetiredTags();

  release();
  await search.refresh();
  expect(await catalog.takeRetiredTags()).toEqual([CATALOG]);
  expect(await names()).toEqual(["Linen Shirt", "Oxford Shirt"]);
});
