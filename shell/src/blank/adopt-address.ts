// The entry of a blank page's own inline script. One blank page is sent for every address of a
// route, so this makes it the page that the server would have left to the browser at this one.
import { splitLocale } from "poshak/shared/contracts/locale";
import { inOtherLanguage } from "../frame/header/other-language";
import { PAGE_DATA_ID, type PageData } from "../screen/page-data";
import { planScreen } from "../screen/screen";
import { BLANK_DATA_ID } from "./blank-data";

function adoptAddress(block: HTMLElement): void {
  const page: PageData = JSON.parse(block.textContent ?? "");
  const { pathname, search } = location;
  const { path } = splitLocale(pathname);
  const screen = { ...page.screen, ...planScreen(page.remotes, path) };
  block.textContent = JSON.stringify({ ...page, pathname, search, screen });
  block.id = PAGE_DATA_ID;
  const { href } = inOtherLanguage(page.locale, path, search);
  document.querySelector("header a[hreflang]")?.setAttribute("href", href);
}

const block = document.getElementById(BLANK_DATA_ID);
if (block) adoptAddress(block);
