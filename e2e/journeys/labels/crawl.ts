import { expect, type Page } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { DESKTOP, PHONE } from "../../src/config";

/** Menswear, and the demo's name and files. */
export const NOT_THEIRS =
  /menswear|\b(wo)?men\b|\bgents?\b|p[au]njabi|poshak|\bdemo\b|পুরুষ|পাঞ্জাবি|ছেলেদের/gi;

/** No page links to these while the cart is empty. */
const UNLINKED = ["/checkout", "/search?q=nothing", "/no/such/page"];
const FOR_MACHINES = ["/sitemap.xml", "/feeds/google.xml", "/feeds/meta.xml"];

/** All that a person or a search engine can read in a page, and where it leads. */
function read(page: Page, html: string) {
  return page.evaluate((markup) => {
    const parsed = new DOMParser().parseFromString(markup, "text/html");
    const all = (selector: string) => [...parsed.querySelectorAll(selector)];
    for (const code of all("style, script:not([type='application/ld+json'])")) code.remove();
    const values = ["content", "alt", "title", "aria-label", "placeholder", "src", "href"].flatMap(
      (name) => all(`[${name}]`).map((element) => element.getAttribute(name)),
    );
    const texts = all("*").flatMap(({ childNodes }) => [...childNodes].map((n) => n.nodeValue));
    return {
      words: [...texts, ...values].join(" "),
      links: all("a[href^='/']").map((link) => link.getAttribute("href")!.split("#")[0]!),
    };
  }, html);
}

export async function wordsOn(page: Page): Promise<string> {
  return (await read(page, await page.content())).words;
}

/** Follows every link in both languages, refusing broken ones and `NOT_THEIRS`. Gives the paths. */
export async function crawl(page: Page): Promise<string[]> {
  const paths = new Set(["/", "/bn", ...UNLINKED.flatMap((path) => [path, `/bn${path}`])]);
  for (const path of paths) {
    const reply = await page.request.get(path);
    expect(reply.status(), path).toBe(path.endsWith("/no/such/page") ? 404 : 200);
    const { words, links } = await read(page, await reply.text());
    expect.soft(words.match(NOT_THEIRS), path).toBeNull();
    for (const link of links) paths.add(link);
  }
  for (const path of FOR_MACHINES) {
    const reply = await page.request.get(path, { failOnStatusCode: true });
    expect.soft((await reply.text()).match(NOT_THEIRS), path).toBeNull();
  }
  return [...paths];
}

/** Runs axe on every page, at both widths. */
export async function sweep(page: Page, paths: string[]): Promise<void> {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    for (const path of paths) {
      await visit(page, path);
      expect((await wordsOn(page)).match(NOT_THEIRS), path).toBeNull();
      await expectAccessible(page);
    }
  }
}
