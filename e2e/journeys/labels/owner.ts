import { expect, type Page } from "@playwright/test";
import type { LocalShop } from "../../src/local-shop";
import { AdminPage } from "../../src/pages/admin";

const OWNER = { email: "owner@shop.example", password: "three long words" };

/** What to type, by the field's label. A pair is the English and the Bangla. */
export type Typed = Record<string, string | [en: string, bn: string]>;

/** An owner who has only the back office's screens, and finds each by its link. */
export class Owner extends AdminPage {
  static async of(shop: LocalShop, page: Page): Promise<Owner> {
    const owner = new Owner(page);
    await page.goto(/http\S+\/admin\/setup\S+/.exec(shop.output)![0]);
    await owner.submitLogin(OWNER, "Create owner");
    await expect(page.getByText("No products yet")).toBeVisible();
    return owner;
  }

  async type(values: Typed): Promise<void> {
    for (const [label, value] of Object.entries(values)) {
      const [en, bn] = [value].flat();
      await this.field(label).fill(en!);
      if (bn) await this.field(`${label} in Bangla`).fill(bn);
    }
  }

  async follow(name: string): Promise<void> {
    await this.page.getByRole("main").getByRole("link", { name }).first().click();
  }

  async openStorefront(card: string): Promise<void> {
    await this.goTo("Storefront");
    await this.follow(card);
    await expect(this.heading(card)).toBeVisible();
  }

  /** Saves a long form, and waits until nothing in it is unsaved. */
  async save(button = "Save draft"): Promise<void> {
    const unsaved = this.page.getByText("Unsaved changes", { exact: true });
    await expect(unsaved).toBeVisible();
    await this.button(button).click();
    await expect(unsaved).toBeHidden();
  }

  async edit(menuOrCategory: string, values: Typed): Promise<void> {
    await this.button(`Edit ${menuOrCategory}`).click();
    await this.type(values);
    await this.confirm("Save");
  }

  async promise(values: Typed): Promise<void> {
    await this.openStorefront("Promises");
    await this.type(values);
    await this.button("Save promises").click();
    await expect(this.page.getByText("Promises saved")).toBeVisible();
  }

  async openBlock(name: string): Promise<void> {
    const blocks = this.page.getByRole("list", { name: "Blocks" });
    await blocks.locator("[aria-expanded]").filter({ hasText: name }).first().click();
  }

  async addBlock(kind: string, values: Typed = {}): Promise<void> {
    await this.button("Add a block").click();
    await this.dialog.getByRole("button", { name: new RegExp(`^${kind}`) }).click();
    await expect(this.dialog).toBeHidden();
    await this.type(values);
  }

  /** Gives the open block its picture. */
  async upload(file: string): Promise<void> {
    const picture = this.page.getByRole("group", { name: "Picture", exact: true });
    await this.field("Upload", picture).setInputFiles(file);
    await expect(picture.getByRole("img", { name: "Picture" })).toBeVisible();
  }

  /** Moves the frame from the middle to the right, by a share of its own width. */
  async cropForPhones(shift: number): Promise<void> {
    await this.button("Crop for phones").click();
    const frame = this.dialog.getByRole("application");
    await frame.hover();
    const { x, y, width, height } = (await frame.boundingBox())!;
    const picture = this.dialog.locator("img");
    const before = (await picture.getAttribute("style"))!;
    await this.page.mouse.down();
    await this.page.mouse.move(x + width * (0.5 - shift), y + height / 2);
    await expect(picture).not.toHaveAttribute("style", before);
    await this.page.mouse.up();
    await this.confirm("Use this crop");
    await expect(this.page.getByAltText("Picture for phones")).toBeVisible();
  }

  /** On the Look page. The name is lettered there, since that page has every preset's typeface. */
  async chooseLogo(logo: { name: string; font: string; ink: string; mark: string }): Promise<void> {
    const base64 = await this.page.evaluate(async ({ name, font, ink, mark }) => {
      await document.fonts.load(font, name);
      const canvas = document.createElement("canvas");
      const pen = canvas.getContext("2d")!;
      pen.font = font;
      Object.assign(canvas, { width: 130 + pen.measureText(name).width, height: 120 });
      Object.assign(pen, { font, fillStyle: ink, textBaseline: "middle" });
      pen.fill(new Path2D(mark), "evenodd");
      pen.fillText(name, 124, 66);
      return canvas.toDataURL().split(",")[1]!;
    }, logo);
    const file = { name: "logo.png", mimeType: "image/png", buffer: Buffer.from(base64, "base64") };
    await this.field("Choose a logo").setInputFiles(file);
    await expect(this.page.getByAltText("Your logo")).toBeVisible();
  }

  /** Ends the English text of the page that is open with a picture. */
  async illustrate(file: string, shows: string): Promise<void> {
    await this.field("Text").press("ControlOrMeta+End");
    await this.button(
      "Picture",
      this.page.getByRole("group", { name: "Text", exact: true }),
    ).click();
    await this.field("Choose a picture").setInputFiles(file);
    await expect(this.field("Choose another picture")).toBeAttached();
    await this.type({ "What it shows": shows });
    await this.confirm("Done");
  }

  async publish(): Promise<void> {
    await this.button("Publish").click();
    await this.confirm("Publish now");
  }
}
