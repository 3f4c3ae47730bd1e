import "../../kit/editor-built-ins";
import { isPageLink, PICTURE_PATH } from "@poshak/admin-contracts/page-text";
import { type Extensions, Node } from "@tiptap/core";
import { Table, TableCell, TableHeader, TableRow } from "@tiptap/extension-table";
import { StarterKit } from "@tiptap/starter-kit";

const Picture = Node.create({
  name: "picture",
  group: "block",
  atom: true,
  draggable: true,
  addAttributes: () => ({
    url: {
      parseHTML: (element) => element.getAttribute("src"),
      renderHTML: ({ url }) => ({ src: url }),
    },
    alt: { default: "", parseHTML: (element) => element.getAttribute("alt") },
    width: {},
    height: {},
  }),
  parseHTML: () => [{ tag: "img", getAttrs: (element) => isOwnPicture(element) && null }],
  renderHTML: ({ HTMLAttributes }) => ["img", HTMLAttributes],
});

/** One that was cut or copied from a page of this shop. */
export function isOwnPicture(element: Element): boolean {
  const isDescribed = Boolean(element.getAttribute("alt")?.trim());
  const isSized = ["width", "height"].every((side) =>
    /^[1-9]\d{0,3}$/.test(element.getAttribute(side) ?? ""),
  );
  return isDescribed && isSized && PICTURE_PATH.test(element.getAttribute("src") ?? "");
}

/** Tiptap's Tab adds a row at the last cell, so the keyboard could never leave. */
const LeavableTable = Table.extend({
  addKeyboardShortcuts() {
    return { ...this.parent?.(), Tab: () => this.editor.commands.goToNextCell() };
  },
});

/** What `page-text` in the contracts allows, and no more. */
export const EXTENSIONS: Extensions = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    underline: false,
    heading: { levels: [2, 3] },
    link: { openOnClick: false, isAllowedUri: isPageLink, shouldAutoLink: isPageLink },
  }),
  LeavableTable,
  TableRow,
  TableHeader,
  TableCell,
  Picture,
];
