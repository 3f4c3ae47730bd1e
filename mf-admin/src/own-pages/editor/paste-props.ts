import { PAGE_TEXT_LIMITS } from "@poshak/admin-contracts/page-text";
import type { EditorProps, EditorView } from "@tiptap/pm/view";
import { cleanPaste } from "./clean-paste";

/** Word's markup is some twenty times as long as its words. */
const MAX_MARKUP = 2_000_000;
const MOST = PAGE_TEXT_LIMITS.characters.toLocaleString("en");

interface PasteListeners {
  onLosses(losses: string[]): void;
  onPicture(file: File): void;
}

/** How the editor takes what is pasted or dropped. What is too long is refused before it is read. */
export function pasteProps({ onLosses, onPicture }: PasteListeners): EditorProps {
  function intercept(view: EditorView, event: Event, data: DataTransfer | null): boolean {
    if (!data || view.dragging) return false;
    const [text, html] = [data.getData("text/plain"), data.getData("text/html")];
    const [file] = data.files;
    onLosses([]);
    if (file && text.trim() === "") onPicture(file);
    else if (text.length > PAGE_TEXT_LIMITS.characters) {
      onLosses([`Nothing was pasted, because a page holds at most ${MOST} characters.`]);
    } else if (html.length > MAX_MARKUP) {
      view.pasteText(text);
      onLosses(["That had too much formatting to read, so only its words were pasted."]);
    } else return false;
    event.preventDefault();
    return true;
  }

  return {
    handleDOMEvents: {
      paste: (view, event) => intercept(view, event, event.clipboardData),
      drop: (view, event) => intercept(view, event, event.dataTransfer),
    },
    transformPastedHTML(pasted) {
      const { html, losses } = cleanPaste(pasted);
      onLosses(losses);
      // The editor's own copy says where it was cut open, which lets it join the line at the caret.
      return losses.length === 0 && pasted.includes("data-pm-slice") ? pasted : html;
    },
  };
}
