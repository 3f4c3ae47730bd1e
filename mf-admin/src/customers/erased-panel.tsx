import type { ReactElement } from "react";
import { Muted, Panel } from "../kit/layout";

/** Stands for the customer on an order that has lost theirs. */
export function ErasedPanel({ city }: { city: string | null }): ReactElement {
  return (
    <Panel title="Customer" text="Their details were erased.">
      {city && <Muted>{`District: ${city}`}</Muted>}
    </Panel>
  );
}
