import { AxeBuilder } from "@axe-core/webdriverjs";
import { expect } from "@playwright/test";
import { By, until, type WebDriver } from "selenium-webdriver";

const PATIENCE_MS = 20_000;
const IS_LIVE = `return Boolean(document.querySelector("[data-area=frame][data-live]"))
  && !document.querySelector("[data-area]:not([data-live])")`;
const BROKEN_PICTURES = `return [...document.images]
  .filter((image) => image.currentSrc && image.complete && !image.naturalWidth)
  .map((image) => image.currentSrc)`;
const IS_FADING = `return document.getAnimations().some(({ playState, effect }) =>
  playState === "running" && effect.getTiming().iterations !== Infinity)`;

/** Uses the shop by what its pages say. */
export class Shopper {
  constructor(
    readonly driver: WebDriver,
    private readonly shopUrl: string,
  ) {}

  async visit(path: string) {
    await this.driver.get(this.shopUrl + path);
    await this.untilLive();
  }

  untilLive() {
    return expect.poll(() => this.driver.executeScript(IS_LIVE), "the page is live").toBe(true);
  }

  /** Resolves to the page's width, which is larger where a browser has no window so narrow. */
  async resize(width: number): Promise<number> {
    await this.driver.manage().window().setRect({ width, height: 900 });
    await expect.poll(() => this.driver.executeScript("return innerWidth")).toBeLessThan(width * 2);
    return this.driver.executeScript("return innerWidth");
  }

  find(xpath: string) {
    return this.driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
  }

  async click(xpath: string) {
    const element = await this.find(xpath);
    // WebDriver would scroll it to the window's edge, under a bar that sticks there.
    const centre = `arguments[0].scrollIntoView({ block: "center", behavior: "instant" })`;
    await this.driver.executeScript(centre, element);
    await element.click();
  }

  press(text: string) {
    return this.click(
      `//main//*[self::a or self::button or self::label][normalize-space()="${text}"]`,
    );
  }

  field(label: string) {
    return this.find(`//main//*[@id=//label[starts-with(normalize-space(), "${label}")]/@for]`);
  }

  sees(text: string, within = "main") {
    const read = "return document.querySelector(arguments[0]).textContent";
    return expect.poll(() => this.driver.executeScript(read, within)).toContain(text);
  }

  /** What is wrong with the page as it stands, in words. */
  async faults(): Promise<string[]> {
    const { driver } = this;
    await expect.poll(() => driver.executeScript(IS_FADING)).toBe(false);
    const { violations } = await new AxeBuilder(driver).setLegacyMode().analyze();
    const overflow = await driver.executeScript(
      "return document.documentElement.scrollWidth - document.documentElement.clientWidth",
    );
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...(await driver.executeScript(BROKEN_PICTURES)).map((src) => `broken picture: ${src}`),
      ...(overflow > 0 ? [`${overflow} px of sideways scroll`] : []),
    ];
  }
}
