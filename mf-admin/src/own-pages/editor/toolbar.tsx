import { type Editor, useEditorState } from "@tiptap/react";
import { Braces, ImagePlus, Link2 } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { KeyboardEvent, ReactElement } from "react";
import { type Command, commandsAtCaret, FORMATS, NESTS } from "./formats";
import styles from "./text-editor.module.css";

export type Insert = "link" | "picture" | "promise";

interface ToolbarProps {
  editor: Editor;
  onInsert(what: Insert): void;
}

/** One stop for Tab, with the arrow keys between its buttons. */
export function Toolbar({ editor, onInsert }: ToolbarProps): ReactElement {
  const isIn = (names: string[] = []): boolean => names.some((name) => editor.isActive(name));
  const state = useEditorState({
    editor,
    selector: () => ({
      pressed: FORMATS.map(({ active }) => active && editor.isActive(...active)),
      barred: FORMATS.map(({ notIn }) => isIn(notIn)),
      nested: isIn(NESTS),
      commands: commandsAtCaret(editor),
    }),
  });
  const run = (command: Command): boolean => command.run(editor.chain().focus()).run();
  return (
    <div
      role="toolbar"
      aria-label="Formatting"
      className={styles.toolbar}
      onKeyDown={moveFocus}
      // Leaves the caret, and a phone's keyboard, where they are.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div className={styles.icons}>
        {FORMATS.map(({ icon: Icon, ...format }, index) => (
          <IconButton
            key={format.label}
            label={format.label}
            tabIndex={format.label === "Bold" ? 0 : -1}
            aria-pressed={state.pressed[index]}
            disabled={state.barred[index]}
            onClick={() => run(format)}
          >
            <Icon size={18} />
          </IconButton>
        ))}
        <IconButton label="Link" tabIndex={-1} onClick={() => onInsert("link")}>
          <Link2 size={18} />
        </IconButton>
        <IconButton
          label="Picture"
          tabIndex={-1}
          disabled={state.nested}
          onClick={() => onInsert("picture")}
        >
          <ImagePlus size={18} />
        </IconButton>
        <IconButton label="Promise" tabIndex={-1} onClick={() => onInsert("promise")}>
          <Braces size={18} />
        </IconButton>
      </div>
      <div className={styles.commands}>
        {state.commands.map((command) => (
          <Button
            key={command.label}
            variant="secondary"
            size="small"
            tabIndex={-1}
            onClick={() => run(command)}
          >
            {command.label}
          </Button>
        ))}
      </div>
    </div>
  );
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("button:enabled")];
  const from = buttons.indexOf(event.target as HTMLElement);
  buttons[(from + step + buttons.length) % buttons.length]?.focus();
}
