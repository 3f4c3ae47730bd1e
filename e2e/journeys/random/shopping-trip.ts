import { type BrowserContext, expect } from "@playwright/test";
import { ADD_ORDER } from "../../test/shopper";
import { type Lines, lineName, Meaning } from "./meaning";
import type { Step } from "./steps";
import { Tab } from "./tab";

type StepOf<Kind> = Extract<Step, { kind: Kind }>;

const LOOK_UP = "**/order-attempts/*";

/** Takes each step in the browser and in the model of what the shopper meant. */
export class ShoppingTrip {
  readonly meant = new Meaning();
  #otherTab: Tab | undefined;
  /** Ordered, though the browser does not know it yet, so the bag may still show them. */
  #inDoubt: Lines = {};

  constructor(
    private readonly context: BrowserContext,
    public tab: Tab,
  ) {}

  async take(step: Step) {
    await this.#act(step);
    if (Object.keys(this.#inDoubt).length > 0) return;
    await expect(this.tab.ui.frame.bag).toHaveText(String(this.meant.pieces || ""));
  }

  /** Opens the cart, live, and waits until it holds what was meant. */
  async openCart() {
    const { tab } = this;
    await tab.goTo("/cart");
    await tab.comeAlive();
    const stored = async () =>
      Object.fromEntries(
        (await tab.ui.storedCart()).map((line: any) => [
          lineName(line.PRODUCT_NAME, line.COLOR, line.SIZE),
          line.QUANTITY,
        ]),
      );
    await expect.poll(stored).toEqual(this.meant.cart);
    await expect(tab.ui.checkout.line("Shirt")).toHaveCount(Object.keys(this.meant.cart).length);
    this.#inDoubt = {};
  }

  /** Whatever a tab still holds back must change nothing once it is let through. */
  async end() {
    await this.#otherTab?.comeAlive();
    await this.openCart();
  }

  #act(step: Step) {
    switch (step.kind) {
      case "add":
        return this.#add(step);
      case "heart":
        return this.#heart(step);
      case "filter":
        return this.#filter(step);
      case "remove":
      case "increase":
        return this.#changeLine(step);
      case "order":
        return this.#order(step);
      case "link":
        return this.tab.goTo(step.to);
      case "back":
        return this.tab.back();
      case "reload":
        return this.tab.reload({ held: false });
      case "reload-with-scripts-held":
        return this.tab.reload({ held: true });
      case "let-scripts-come":
        return this.tab.comeAlive();
      case "other-tab":
        return this.#switchTab();
    }
  }

  async #add({ product, colour: pick, size }: StepOf<"add">) {
    const colour = product.colours[pick]!;
    const line = lineName(product.name, colour, size);
    // Nobody means anything by adding what the bag shows and getting no answer.
    if (line in this.#inDoubt || (this.tab.isHeld && line in this.meant.cart)) return;
    await this.tab.goTo(product.path);
    await this.tab.ui.catalog.addToCart({ colour, size });
    this.meant.add(line);
  }

  async #heart({ product }: StepOf<"heart">) {
    await this.tab.goTo(product.path);
    const heart = this.tab.page.getByRole("main").getByRole("button", { name: "Wishlist" }).first();
    const expectAsMeant = () =>
      expect(heart).toHaveAttribute("aria-pressed", String(this.meant.wishlist.has(product.name)));
    await expectAsMeant();
    await heart.click();
    this.meant.heart(product.name);
    await expectAsMeant();
  }

  async #filter({ size }: StepOf<"filter">) {
    const { tab } = this;
    await tab.goTo("/men");
    const sizes = new Set(tab.url.searchParams.getAll("size"));
    if (!sizes.delete(size)) sizes.add(size);
    const box = tab.page.getByRole("checkbox", { name: new RegExp(`^${size} \\(`) });
    await tab.ui.catalog.openFilters();
    await box.setChecked(sizes.has(size));
    await expect.poll(() => new Set(tab.url.searchParams.getAll("size"))).toEqual(sizes);
    await tab.ui.catalog.openFilters();
  }

  async #changeLine({ kind, line: pick }: StepOf<"remove" | "increase">) {
    const line = this.meant.line(pick);
    if (!line) return;
    await this.openCart();
    const [name, colour, size] = line.split(", ") as [string, string, string];
    const row = this.tab.ui.checkout
      .line(name)
      .filter({ hasText: colour })
      .filter({ has: this.tab.page.getByText(new RegExp(`\\b${size}\\b`)) });
    const button = kind === "remove" ? "Remove" : "Increase quantity";
    await row.getByRole("button", { name: button }).first().click();
    if (kind === "remove") delete this.meant.cart[line];
    else this.meant.cart[line]!++;
  }

  async #order({ lost, isLookUpLost }: StepOf<"order">) {
    if (this.meant.pieces === 0) return;
    await this.openCart();
    const { page, ui } = this.tab;
    await ui.checkout.goToCheckout();
    await ui.checkout.fillIn();
    if (lost !== "nothing") {
      await page.route(ADD_ORDER, async (route) => {
        if (lost === "reply") await route.fetch();
        await route.abort();
      });
    }
    const isUnknown = lost !== "nothing" && isLookUpLost;
    if (isUnknown) await this.context.route(LOOK_UP, (route) => route.abort());
    await ui.checkout.placeButton.click();

    if (isUnknown) await expect(ui.checkout.main).toContainText("We could not confirm");
    else if (lost === "request") await expect(ui.checkout.main).toContainText("did not go through");
    else await expect(page).toHaveURL(/order-success/);
    await page.unroute(ADD_ORDER);
    await this.context.unroute(LOOK_UP);

    if (lost === "request") return;
    if (isUnknown) this.#inDoubt = this.meant.cart;
    this.meant.order();
  }

  async #switchTab() {
    const next = this.#otherTab ?? (await Tab.open(this.context));
    this.#otherTab = this.tab;
    this.tab = next;
    await next.page.bringToFront();
  }
}
