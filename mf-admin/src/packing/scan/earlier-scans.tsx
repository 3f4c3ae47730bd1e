import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Item, ItemList } from "../../kit/item-list";
import { Muted, Panel } from "../../kit/layout";
import { parcelOf, type Scan, verdictOf } from "./scans";

interface EarlierScansProps {
  scans: Scan[];
  onOpen(code: string): void;
}

/** What went wrong stays on top, since a fast scanner leaves no time to read it. */
export function EarlierScans({ scans, onOpen }: EarlierScansProps): ReactElement | null {
  if (scans.length === 0) return null;
  const rank = (scan: Scan): number => (verdictOf(scan).tone === "danger" ? 0 : scan.done ? 2 : 1);
  return (
    <Panel title="Scanned before">
      <ItemList>
        {[...scans]
          .sort((one, other) => rank(one) - rank(other))
          .map((scan) => {
            const { tone, title, text } = verdictOf(scan);
            const label = parcelOf(scan)?.label;
            const name = label?.number ?? scan.code;
            const open = (
              <Button
                variant="quiet"
                size="small"
                aria-label={`Open ${name}`}
                // A parcel's number would hide that the label on it is from an old booking.
                onClick={() => onOpen(scan.code)}
              >
                Open
              </Button>
            );
            return (
              <Item key={scan.id} buttons={open}>
                <p>
                  <strong>{name}</strong> <Badge tone={tone}>{title}</Badge>
                </p>
                <Muted>{text ?? label?.name}</Muted>
              </Item>
            );
          })}
      </ItemList>
    </Panel>
  );
}
