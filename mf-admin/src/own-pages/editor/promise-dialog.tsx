import type { Editor } from "@tiptap/core";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import type { ReactElement } from "react";
import { Item, ItemList } from "../../kit/item-list";
import { Muted, Stack } from "../../kit/layout";
import { PROMISE_NAMES } from "./promise-names";

export function PromiseDialog({
  editor,
  onClose,
}: {
  editor: Editor;
  onClose(): void;
}): ReactElement {
  function insert(text: string): void {
    editor.chain().focus().insertContent({ type: "text", text }).run();
    onClose();
  }
  return (
    <Dialog title="Insert a promise" closeLabel="Close" onClose={onClose}>
      <Stack>
        <p>
          Shoppers see what you have set under Promises, so the page follows when you change it.
        </p>
        <ItemList>
          {Object.entries(PROMISE_NAMES).map(([placeholder, name]) => (
            <Item
              key={placeholder}
              buttons={
                <Button
                  variant="secondary"
                  size="small"
                  aria-label={`Insert: ${name}`}
                  onClick={() => insert(placeholder)}
                >
                  Insert
                </Button>
              }
            >
              {name}
              <Muted>{placeholder}</Muted>
            </Item>
          ))}
        </ItemList>
      </Stack>
    </Dialog>
  );
}
