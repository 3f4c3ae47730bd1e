import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { ContentPage } from "../../src/pages/content";
import { FramePage } from "../../src/pages/frame";
import { test } from "../../src/test";

const SUBSCRIBE = "**/api/Subscription/AddSubscription";
const EMAIL = "reader@mail.example";

test("a success shows for 2 s, an error for 4 s and a wait without limit, above dialogs, 20 at most", {
  tag: ["@shell", "@mf-content"],
}, async ({ page }) => {
  const frame = new FramePage(page);
  await page.clock.install({ time: 0 });
  await visit(page, "/contact-us");
  await page.clock.pauseAt(3_600_000);
  const expectToLast = async (text: string, duration: number) => {
    await expect(frame.toast(text)).toBeVisible();
    await page.clock.runFor(duration - 50);
    await expect(frame.toast(text)).toBeVisible();
    await page.clock.runFor(100);
    await expect(frame.toast(text)).toBeHidden();
  };

  await new ContentPage(page).send({ name: "Reader", email: EMAIL, message: "Hello" });
  await expectToLast("Your message has been sent!", 2000);

  let refusals = 0;
  await page.route(SUBSCRIBE, (route) =>
    route.fulfill({ json: { Issuccess: false, Message: `Refusal ${++refusals}.` } }),
  );
  await frame.subscribe(EMAIL);
  await expectToLast("Refusal 1.", 4000);

  // No part of the shop shows a loading toast, so this asks for one as a remote would.
  const callToast = (method: string, ...args: string[]) =>
    page.evaluate(
      ([method, args]) => {
        const { __INSTANCES__: instances } = Reflect.get(window, "__FEDERATION__");
        const shared = instances.flatMap(({ shareScopeMap }) =>
          Object.values(shareScopeMap.default?.["react-hot-toast"] ?? {}),
        );
        shared
          .find(({ lib }) => lib)
          .lib()
          .toast[method](...args);
      },
      [method, args] as const,
    );
  await callToast("loading", "Working");
  await expect(frame.toast("Working")).toBeVisible();
  await page.clock.fastForward(3_600_000);
  await expect(frame.toast("Working")).toBeVisible();
  await callToast("remove");
  await expect(frame.toast("Working")).toBeHidden();

  for (let sent = 2; sent <= 22; sent++) {
    await frame.newsletterField.press("Enter");
    await expect(frame.toast(`Refusal ${sent}.`)).toBeVisible();
  }
  await expect(frame.toast("Refusal")).toHaveCount(20);
  await frame.openPanel();
  await expect(frame.panel.getByText("Refusal 22.")).toBeVisible();
});
