export type Field = HTMLInputElement;

/** What a shopper left in an input, a select or a text area. */
export interface Entry {
  value: string;
  checked: boolean;
  caret: number | null | undefined;
}

export function readField({ value, checked, selectionEnd }: Field): Entry {
  return { value, checked, caret: selectionEnd };
}

/** React notices a change only when it is written past the setter that React puts on a field. */
export function restoreField(field: Field, entry: Entry): void {
  if (field.type === "radio" || field.type === "checkbox") {
    field.checked = !entry.checked;
    field.click();
    return;
  }
  // The caret may have been moved since the last letter.
  const now = field.value === entry.value ? readField(field) : entry;
  field.value = entry.value ? "" : " ";
  writeText(field, now);
  field.dispatchEvent(
    new Event(field.tagName === "SELECT" ? "change" : "input", { bubbles: true }),
  );
}

export function writeText(field: Field, { value, caret }: Entry): void {
  Reflect.set(Object.getPrototypeOf(field), "value", value, field);
  if (field === document.activeElement && typeof caret === "number") {
    field.setSelectionRange(caret, caret);
  }
}
