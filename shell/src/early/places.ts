import { attempt, succeeds } from "poshak/internal/storage/stored-text";

// Where the shopper was on each history entry. A tab's storage outlives a reload, as its history does.

export function storePlace(entryKey: string, place: number): void {
  succeeds(() => sessionStorage.setItem(`place:${entryKey}`, `${place}`));
}

export function storedPlace(entryKey: string): number | undefined {
  const text = attempt(() => sessionStorage.getItem(`place:${entryKey}`), null);
  return text === null ? undefined : Number(text);
}
