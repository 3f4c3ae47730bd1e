import { NO_HOME } from "@poshak/admin-contracts/home";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { REDIRECTS_API } from "@poshak/admin-contracts/redirects";
import { expect, test } from "vitest";
import { draftingAs, saying } from "../../test/drafting";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

test("a published link is listed from when its page goes until it leads to one again", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const { save, publish, read } = draftingAs(owner);
  const link = "/pages/ঈদ#sizes";
  const blocks = [
    newBlock("hero", "a", { link }),
    newBlock("hero", "b", { link: "/gone", hidden: true }),
    newBlock("hero", "c", { link: "https://elsewhere.example/gone" }),
  ];
  await save("announcement", { ...saying("Eid"), link });
  await save("home", { ...NO_HOME, blocks });
  expect(await read("dead-links")).toEqual([]);

  api.pages.set(encodeURI("/pages/ঈদ"), "page");
  await publish();
  expect(await read("dead-links")).toEqual([]);

  api.pages.clear();
  await owner.post(REDIRECTS_API, { from: "/pages/ঈদ", to: "/kids" });
  expect(await read("dead-links")).toEqual([
    { place: "Announcement", link },
    { place: "Home page", link },
  ]);

  api.pages.set(encodeURI("/pages/ঈদ"), "redirect");
  expect(await read("dead-links")).toHaveLength(2);

  api.pages.set("/kids", "page");
  expect(await read("dead-links")).toEqual([]);
});
