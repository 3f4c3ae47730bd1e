import "../../kit/editor-built-ins";
import { TableKit } from "@tiptap/extension-table";
import {
  type ChainedCommands,
  type Editor,
  EditorContent,
  useEditor,
  useEditorState,
} from "@tiptap/react";
import { StarterKit } from "@tiptap/starter-kit";
import { Bold, Heading, Italic, List, ListOrdered, type LucideIcon } from "lucide-react";
import { FieldNotes } from "poshak/internal/ui/field-notes";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useEffect, useId, useRef } from "react";
import { useController } from "react-hook-form";
import styles from "./description-editor.module.css";
import type { ProductFormApi } from "./form-schema";

/** What the server's sanitiser keeps. Tables have no button, but an imported one survives an edit. */
const EXTENSIONS = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    trailingNode: false,
    heading: { levels: [3, 4] },
    link: { openOnClick: false },
  }),
  TableKit,
];

const EDITOR_PROPS = {
  attributes: { role: "textbox", "aria-multiline": "true", "aria-label": "Description" },
};

interface Format {
  name: string;
  label: string;
  icon: LucideIcon;
  toggle(chain: ChainedCommands): ChainedCommands;
}

const FORMATS: Format[] = [
  { name: "bold", label: "Bold", icon: Bold, toggle: (chain) => chain.toggleBold() },
  { name: "italic", label: "Italic", icon: Italic, toggle: (chain) => chain.toggleItalic() },
  {
    name: "heading",
    label: "Heading",
    icon: Heading,
    toggle: (chain) => chain.toggleHeading({ level: 3 }),
  },
  { name: "bulletList", label: "List", icon: List, toggle: (chain) => chain.toggleBulletList() },
  {
    name: "orderedList",
    label: "Numbered list",
    icon: ListOrdered,
    toggle: (chain) => chain.toggleOrderedList(),
  },
];

/** The form's HTML changes only when somebody types, so an untouched description is saved as it was. */
export function DescriptionEditor({ form }: { form: ProductFormApi }): ReactElement {
  const { field, fieldState } = useController({ control: form.control, name: "description" });
  const shown = useRef(field.value);
  const id = useId();
  const editor = useEditor({
    extensions: EXTENSIONS,
    editorProps: EDITOR_PROPS,
    content: field.value,
    onUpdate({ editor }) {
      shown.current = editor.isEmpty ? "" : editor.getHTML();
      field.onChange(shown.current);
    },
  });

  // Saving brings back the text as the server cleaned it.
  useEffect(() => {
    if (field.value === shown.current) return;
    shown.current = field.value;
    editor.commands.setContent(field.value ?? "", { emitUpdate: false });
  }, [editor, field.value]);

  return (
    <fieldset name={field.name}>
      <legend className={styles.legend}>Description</legend>
      <div className={styles.editor}>
        <Toolbar editor={editor} />
        <EditorContent editor={editor} className={styles.text} />
      </div>
      <FieldNotes id={id} error={fieldState.error?.message} />
    </fieldset>
  );
}

function Toolbar({ editor }: { editor: Editor }): ReactElement {
  const active = useEditorState({
    editor,
    selector: () => FORMATS.map(({ name }) => editor.isActive(name)),
  });
  return (
    <div className={styles.toolbar}>
      {FORMATS.map(({ label, icon: Icon, toggle }, index) => (
        <IconButton
          key={label}
          label={label}
          aria-pressed={active[index]}
          // Leaves the caret, and a phone's keyboard, where they are.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => toggle(editor.chain().focus()).run()}
        >
          <Icon size={18} />
        </IconButton>
      ))}
    </div>
  );
}
