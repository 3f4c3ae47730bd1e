import { isPageLink } from "@poshak/admin-contracts/page-text";
import { generateHTML, generateJSON } from "@tiptap/core";
import { counted } from "../../kit/counted";
import { withoutOwnOrigin } from "../../kit/link-field";
import { EXTENSIONS, isOwnPicture } from "./extensions";
import { fromEditor } from "./from-editor";
import { toEditor } from "./to-editor";
import { rebuildWordLists } from "./word-lists";

export interface CleanPaste {
  html: string;
  /** What could not come along, in the owner's words. */
  losses: string[];
}

/** Turns another program's HTML into exactly what the page will show. Nothing in it is loaded or run. */
export function cleanPaste(pasted: string): CleanPaste {
  const { body } = new DOMParser().parseFromString(pasted, "text/html");
  const all = (selector: string): Element[] => [...body.querySelectorAll(selector)];
  const losses: string[] = [];

  const code = all("script, input, select, textarea, svg, canvas");
  for (const element of [...code, ...all("style, noscript, template")]) element.remove();
  if (code.length > 0) losses.push("Scripts, drawings and the fields of forms were left out.");

  rebuildWordLists(body);
  for (const heading of all("h1")) rename(heading, "h2");
  for (const heading of all("h4, h5, h6")) rename(heading, "h3");
  for (const caption of all("caption")) caption.closest("table")?.before(rename(caption, "p"));

  for (const link of all("a[href]")) {
    link.setAttribute("href", withoutOwnOrigin(link.getAttribute("href") ?? ""));
  }
  const links = all("a[href]").filter((link) => !isPageLink(link.getAttribute("href") ?? ""));
  for (const link of links) link.removeAttribute("href");
  if (links.length > 0) {
    losses.push(`${counted(links.length, "link")} cannot be used here. The words were kept.`);
  }

  const pictures = all("img").filter((picture) => !isOwnPicture(picture));
  for (const picture of pictures) markPlace(picture, "Picture");
  if (pictures.length > 0) {
    losses.push(
      `${counted(pictures.length, "picture")} could not be copied. Look for [Picture] in the ` +
        "text, and add each again with the Picture button.",
    );
  }

  const embeds = all("iframe, video, audio, object, embed");
  for (const embed of embeds) markPlace(embed, "Video or map");
  if (embeds.length > 0)
    losses.push("A page cannot hold a video or a map. A link marks its place.");

  const blocks = fromEditor(generateJSON(body.innerHTML, EXTENSIONS));
  return { html: generateHTML(toEditor(blocks), EXTENSIONS), losses };
}

function markPlace(element: Element, what: string): void {
  const mark = element.ownerDocument.createElement("a");
  const name = element.getAttribute("alt") || element.getAttribute("title");
  mark.textContent = name ? `[${what}: ${name}]` : `[${what}]`;
  const source = element.getAttribute("src") ?? "";
  if (isPageLink(source) && !element.closest("a[href]")) mark.setAttribute("href", source);
  element.replaceWith(mark.hasAttribute("href") ? mark : mark.textContent);
}

function rename(element: Element, tag: string): Element {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
  return renamed;
}
