import type { ChainedCommands, Editor } from "@tiptap/core";
import {
  Bold,
  Heading1,
  Heading2,
  Italic,
  List,
  ListOrdered,
  type LucideIcon,
  Quote,
  Redo2,
  Strikethrough,
  Table,
  Undo2,
} from "lucide-react";

export interface Command {
  label: string;
  run(chain: ChainedCommands): ChainedCommands;
}

interface Format extends Command {
  icon: LucideIcon;
  /** The node or mark, and its attributes, that make the button look pressed. */
  active?: [name: string, attributes?: object];
  /** The nodes inside which a page cannot hold it. */
  notIn?: string[];
}

export const NESTS = ["listItem", "table"];

const heading = (label: string, icon: LucideIcon, level: 2 | 3): Format => ({
  label,
  icon,
  active: ["heading", { level }],
  notIn: NESTS,
  run: (chain) => chain.toggleHeading({ level }),
});

export const FORMATS: Format[] = [
  heading("Heading", Heading1, 2),
  heading("Small heading", Heading2, 3),
  { label: "Bold", icon: Bold, active: ["bold"], run: (chain) => chain.toggleBold() },
  { label: "Italic", icon: Italic, active: ["italic"], run: (chain) => chain.toggleItalic() },
  {
    label: "Struck out",
    icon: Strikethrough,
    active: ["strike"],
    run: (chain) => chain.toggleStrike(),
  },
  { label: "Undo", icon: Undo2, run: (chain) => chain.undo() },
  { label: "Redo", icon: Redo2, run: (chain) => chain.redo() },
  {
    label: "List",
    icon: List,
    active: ["bulletList"],
    notIn: ["table"],
    run: (chain) => chain.toggleBulletList(),
  },
  {
    label: "Numbered list",
    icon: ListOrdered,
    active: ["orderedList"],
    notIn: ["table"],
    run: (chain) => chain.toggleOrderedList(),
  },
  {
    label: "Quotation",
    icon: Quote,
    active: ["blockquote"],
    notIn: NESTS,
    run: (chain) => chain.toggleBlockquote(),
  },
  { label: "Table", icon: Table, notIn: NESTS, run: (chain) => chain.insertTable({ cols: 2 }) },
];

const IN_TABLE: Command[] = [
  { label: "Add row", run: (chain) => chain.addRowAfter() },
  { label: "Add column", run: (chain) => chain.addColumnAfter() },
  { label: "Remove row", run: (chain) => chain.deleteRow() },
  { label: "Remove column", run: (chain) => chain.deleteColumn() },
  { label: "Remove table", run: (chain) => chain.deleteTable() },
];
const IN_LIST: Command[] = [
  { label: "Move in", run: (chain) => chain.sinkListItem("listItem") },
  { label: "Move out", run: (chain) => chain.liftListItem("listItem") },
];
const ON_PICTURE: Command[] = [
  { label: "Remove picture", run: (chain) => chain.deleteSelection() },
];

/** What else can be done where the caret is. A phone has no Tab key for these. */
export function commandsAtCaret(editor: Editor): Command[] {
  if (editor.isActive("picture")) return ON_PICTURE;
  if (editor.isActive("table")) return IN_TABLE;
  return editor.isActive("listItem") ? IN_LIST : [];
}
