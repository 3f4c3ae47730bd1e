// An inline script of its own, which only a document with such a filler carries.
import { readCookie } from "poshak/internal/storage/cookies";

const fillers: [cookie: string, selector: string][] = JSON.parse(
  document.currentScript?.dataset.until ?? "[]",
);
for (const [cookie, selector] of fillers) {
  if (readCookie(cookie) === undefined) continue;
  const textContent = `${selector}{display:none!important}`;
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}
