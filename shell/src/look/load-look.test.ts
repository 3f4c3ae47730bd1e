import { plainShop } from "poshak/shared/contracts/default-settings";
import { expect, test } from "vitest";
import { loadShopAndLook } from "./load-look";
import { lookHead } from "./look-head";

const look = { css: ":root{--radius:9px}", themeColor: "#fffbea", icon: "/icon.png" };
const answering = (status: number, body?: object) => async () => ({ status, headers: {}, body });

test("while the API is down, pages keep the look that was last published, never a draft", async () => {
  const published = await loadShopAndLook(answering(200, { ...plainShop, look }));
  expect(published).toEqual({ shop: plainShop, shopKnown: true, look });
  const draft = { ...look, css: ":root{--radius:1px}", unpublished: true };
  expect((await loadShopAndLook(answering(200, { ...plainShop, look: draft }))).look).toEqual(
    draft,
  );
  expect(await loadShopAndLook(answering(503))).toMatchObject({ shopKnown: false, look });
});

test("a backend with only the core calls gets the default look", async () => {
  expect((await loadShopAndLook(answering(404))).look).toMatchObject({ css: "" });
});

test("nothing in a look can leave its tag", () => {
  const head = lookHead({ css: "</style><b>", themeColor: '"><b>', icon: '/a"><b>' });
  expect(head.match(/<\/style>/g)).toHaveLength(1);
  expect(head).not.toContain('"><b>');
});
