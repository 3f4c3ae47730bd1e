import { usePartMessages } from "poshak/shared/runtime/page-context";
import type { Messages } from "./en";

export function useMessages(): Messages {
  return usePartMessages() as Messages;
}
