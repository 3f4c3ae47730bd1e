import { createStore, type Store, type StoreOptions } from "poshak/shared/runtime/stored";
import { personalPrefix } from "./stored-text";

export interface PersonalStoreOptions<Value> extends Omit<StoreOptions<Value>, "key"> {
  /** It need be unique only within the remote. */
  name: string;
}

/** A store that belongs to this remote and this shopper. Logging out erases it, in every tab. */
export function createPersonalStore<Value>({
  name,
  ...options
}: PersonalStoreOptions<Value>): Store<Value> {
  // The build and the test helpers put the remote's name here.
  const part = (globalThis as { POSHAK_PART?: string }).POSHAK_PART ?? "";
  return createStore({ key: personalPrefix(part) + name, ...options });
}
