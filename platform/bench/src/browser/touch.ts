import { setTimeout } from "node:timers/promises";
import type { Locator } from "@playwright/test";

/** The pace of a quick shopper. */
const AIM_MS = 500;
const KEY_MS = 150;

/** A bare touch. Playwright's own `tap` runs checks inside the page's events, which would be timed. */
export async function touch(control: Locator): Promise<void> {
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not on screen.`);
  await setTimeout(AIM_MS);
  await control.page().touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await setTimeout(KEY_MS);
}

export async function type(field: Locator, text: string): Promise<void> {
  await touch(field);
  await field.page().keyboard.type(text, { delay: KEY_MS });
}
