import { type ComponentType, type Context, createContext, type ReactNode, useContext } from "react";

export interface SlotProps {
  /** Write it as a literal, so that the build can list the slot in the manifest. */
  name: string;
  /** Given to each filler's view and loader. */
  params?: Record<string, string | undefined>;
  /** Put on each filler's element. The slot has no element of its own. */
  className?: string | undefined;
  /** The slot ends its page, so a move to that page need not wait for its fillers. */
  deferred?: boolean;
}

/** What draws a slot's fillers: the shell, or its stand-in in a test. */
export const SlotContext: Context<ComponentType<SlotProps> | null> =
  createContext<ComponentType<SlotProps> | null>(null);

/** Offers a place that any number of remotes may fill, each with a folder `src/slots/<name>`. */
export function Slot(props: SlotProps): ReactNode {
  const Fillers = useContext(SlotContext);
  return Fillers && <Fillers {...props} />;
}
