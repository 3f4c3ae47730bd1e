import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

export type Fact = [label: string, value: string | null];

export function Facts({ facts, className }: { facts: Fact[]; className?: string }): ReactElement {
  const { none } = useMessages();
  return (
    <dl className={className}>
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value || none}</dd>
        </div>
      ))}
    </dl>
  );
}
