import { expect, type Locator, type Page } from "@playwright/test";
import type { LocalShop } from "../local-shop";

export interface Login {
  email: string;
  password: string;
}

/** Adds a login with `poshak staff add`. Unless `role` says, a shop's first is its owner. */
export async function addLogin(
  shop: LocalShop,
  email = "owner@shop.example",
  role?: "owner" | "staff",
): Promise<Login> {
  const { stdout, stderr } = await shop.poshak([
    "staff",
    "add",
    email,
    ...(role ? ["--role", role] : []),
  ]);
  const password = /^Password: (\S+)$/m.exec(stdout)?.[1];
  if (!password) throw new Error(`No login was added:\n${stderr}`);
  return { email, password };
}

/** The back office's frame, as its staff use it at any width. */
export class AdminPage {
  constructor(readonly page: Page) {}

  /** Opens a page of the back office, by way of the sign-in form. */
  async signIn(login: Login, path = "/admin"): Promise<void> {
    await this.page.goto(path);
    await this.submitLogin(login, "Sign in");
    await expect(this.page).not.toHaveURL(/\/admin\/sign-in/);
  }

  async submitLogin({ email, password }: Login, button: "Sign in" | "Create owner"): Promise<void> {
    await this.field("E-mail address").fill(email);
    await this.field("Password").fill(password);
    await this.button(button).click();
  }

  async signOut(): Promise<void> {
    await (await this.#navigation()).getByRole("button", { name: "Sign out" }).click();
    await expect(this.heading("Sign in")).toBeVisible();
  }

  /** Follows a link of the navigation, such as "Products". */
  async goTo(label: string): Promise<void> {
    await (await this.#navigation()).getByRole("link", { name: label, exact: true }).click();
    await expect(this.heading(label)).toBeVisible();
  }

  /** Presses a button of the dialog that is open, and waits for it to close. */
  async confirm(label: string): Promise<void> {
    await this.button(label, this.dialog).click();
    await expect(this.dialog).toBeHidden();
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  heading(name: string): Locator {
    return this.page.getByRole("heading", { level: 1, name });
  }

  panel(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  row(text: string): Locator {
    return this.page.locator("tbody tr").filter({ hasText: text });
  }

  field(label: string, within: Page | Locator = this.page): Locator {
    const controls = this.page.locator("input, select, textarea, [role=textbox]");
    return within.getByLabel(label, { exact: true }).and(controls);
  }

  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  async #navigation(): Promise<Locator> {
    const navigation = this.page.getByRole("navigation", { name: "Back office" });
    await expect(navigation.or(this.button("Menu"))).toBeVisible();
    if (await navigation.isHidden()) await this.button("Menu").click();
    return navigation;
  }
}
