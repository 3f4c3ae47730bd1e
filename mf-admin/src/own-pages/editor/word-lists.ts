const LEVEL = /mso-list:\s*l\d+\s+level(\d)/;
const NUMBER = /^\(?[\p{L}\p{N}]+[.)]/u;

/** Word copies a list as paragraphs, each with its level in a style and its bullet as text. */
export function rebuildWordLists(body: HTMLElement): void {
  /** The lists that are open, from the outermost in. */
  let open: Element[] = [];
  for (const paragraph of body.querySelectorAll("p[style*='mso-list']")) {
    const level = Number(LEVEL.exec(paragraph.getAttribute("style") ?? "")?.[1]);
    if (!level) continue;
    const bullet = paragraph.querySelector("[style*='Ignore']");
    const tag = NUMBER.test(bullet?.textContent ?? "") ? "ol" : "ul";
    bullet?.remove();

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open[level - 1] && open[level - 1]?.localName !== tag) open.pop();
    if (open.length < level) {
      const list = body.ownerDocument.createElement(tag);
      const parent = open[open.length - 1]?.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    const item = body.ownerDocument.createElement("li");
    item.append(paragraph);
    open[open.length - 1]?.append(item);
  }
}
