import { blocksOf, type PageText } from "@poshak/admin-contracts/page-text";
import { type Editor, EditorContent, useEditor } from "@tiptap/react";
import { FieldNotes, notesAttributes } from "poshak/internal/ui/field-notes";
import type { Locale } from "poshak/shared/contracts/locale";
import {
  type ReactElement,
  type Ref,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { EXTENSIONS } from "./extensions";
import { fromEditor } from "./from-editor";
import { LinkDialog } from "./link-dialog";
import { Losses } from "./losses";
import { pasteProps } from "./paste-props";
import { PictureDialog } from "./picture-dialog";
import { PromiseDialog } from "./promise-dialog";
import styles from "./text-editor.module.css";
import { toEditor } from "./to-editor";
import { type Insert, Toolbar } from "./toolbar";

interface TextEditorProps {
  name: string;
  label: string;
  language: Locale;
  hint: string;
  error: string | undefined;
  value: PageText;
  onChange(text: PageText): void;
  ref: Ref<{ focus(): void }>;
}

/** The form's value changes only when the text does, so an untouched one is saved as it was. */
export function TextEditor(props: TextEditorProps): ReactElement {
  const { name, label, language, hint, error, value, onChange, ref } = props;
  const id = useId();
  const [losses, setLosses] = useState<string[]>([]);
  const [asking, setAsking] = useState<{ what: Insert; file?: File }>();
  const [opening] = useState(() => ({
    content: toEditor(blocksOf(value)),
    paste: pasteProps({
      onLosses: setLosses,
      onPicture: (file) => setAsking({ what: "picture", file }),
    }),
  }));
  const shown = useRef(essenceOf(value));

  const editor = useEditor({
    extensions: EXTENSIONS,
    content: opening.content,
    editorProps: {
      ...opening.paste,
      attributes: {
        role: "textbox",
        lang: language,
        "aria-multiline": "true",
        "aria-label": label,
        "aria-invalid": String(Boolean(error)),
        "aria-describedby": notesAttributes(id, { hint, error })["aria-describedby"] ?? "",
      },
    },
    onUpdate({ editor }) {
      const blocks = fromEditor(editor.getJSON());
      if (JSON.stringify(blocks) === shown.current) return;
      shown.current = JSON.stringify(blocks);
      onChange(blocks);
    },
  });
  useImperativeHandle(ref, () => ({ focus: () => void editor.commands.focus() }), [editor]);

  // The standard text, or a colleague's, has been put into the form.
  useEffect(() => {
    if (essenceOf(value) === shown.current) return;
    shown.current = essenceOf(value);
    editor.commands.setContent(toEditor(blocksOf(value)), { emitUpdate: false });
  }, [editor, value]);

  const Asking = asking && DIALOGS[asking.what];
  return (
    <fieldset name={name} className={styles.field}>
      <legend className={styles.legend}>{label}</legend>
      <div className={styles.editor}>
        <Toolbar editor={editor} onInsert={(what) => setAsking({ what })} />
        {losses.length > 0 && <Losses losses={losses} onRead={() => setLosses([])} />}
        <EditorContent editor={editor} className={styles.text} />
      </div>
      <FieldNotes id={id} hint={hint} error={error} />
      {/* Outside the page's form, which would keep a dialog's submit event from React. */}
      {Asking &&
        createPortal(
          <Asking editor={editor} file={asking.file} onClose={() => setAsking(undefined)} />,
          document.body,
        )}
    </fieldset>
  );
}

const DIALOGS: Record<
  Insert,
  (props: { editor: Editor; file?: File; onClose(): void }) => ReactElement
> = {
  link: LinkDialog,
  picture: PictureDialog,
  promise: PromiseDialog,
};

/** Equal for texts that the editor shows alike. */
function essenceOf(text: PageText): string {
  return JSON.stringify(fromEditor(toEditor(blocksOf(text))));
}
