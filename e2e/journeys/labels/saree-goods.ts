import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Owner } from "./owner";

const DRAWN = join(import.meta.dirname, "../../../platform/api/demo/photos");

/** The demo's drawing of a saree, such as `801-ivory-front`. */
export const drawn = (view: string) => join(DRAWN, `demo-sr-${view}`, "750.webp");

const SAREES = [
  ["Rupganj Jamdani", "রূপগঞ্জের জামদানি", "Jamdani", "801", "Ivory", "14500"],
  ["Mirpur Katan", "মিরপুরের কাতান", "Katan", "803", "Plum", "18900"],
  ["Tangail Taant", "টাঙ্গাইলের তাঁত", "Taant", "802", "Mustard", "3200"],
  ["Bridal Jamdani", "বিয়ের জামদানি", "Jamdani", "801", "Crimson", "26000"],
] as const;

export async function addSarees(owner: Owner) {
  for (const [en, bn, category, drawing, colour, price] of SAREES) {
    await owner.goTo("Products");
    await owner.follow("Add product");
    await owner.type({
      Name: [en, bn],
      Description: "Woven by hand. Five and a half metres, with a blouse piece.",
      Price: price,
      Category: category,
      Colour: colour,
      Stock: "2",
    });
    await owner
      .field("Add photos")
      .setInputFiles(drawn(`${drawing}-${colour.toLowerCase()}-front`));
    await expect(owner.page.getByAltText("Photo 1")).toBeVisible();
    await owner.button("Save product").click();
    await expect(owner.heading(en)).toBeVisible();
  }
}
