import {
  fieldLabel,
  formatValue,
  type ImportChange,
  type ImportKept,
  type ImportReport,
} from "@poshak/admin-contracts/import";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, type ReactNode, useState } from "react";
import { Actions, Muted, Panel } from "../kit/layout";
import styles from "./import.module.css";

const AT_FIRST = 20;
const MORE = 500;

/** What the file changes in the shop's products, and where the shop's own value stays. */
export function Differences({ report }: { report: ImportReport }): ReactElement {
  return (
    <>
      <List title="Changes" text="To products that the shop already has." items={report.changes}>
        {({ field, from, to, replacesEdit }) => (
          <>
            {`from ${formatValue(field, from)} to `}
            <strong>{formatValue(field, to)}</strong>{" "}
            {replacesEdit && <Badge tone="warning">Changed in the shop too</Badge>}
          </>
        )}
      </List>
      <List
        title="Kept"
        text="The shop has changed these and the file has not. To use the file's, tick “Let the file win”."
        items={report.kept}
      >
        {({ field, shop, file }) => (
          <>
            stays <strong>{formatValue(field, shop)}</strong>
            {`; the file has ${formatValue(field, file)}`}
          </>
        )}
      </List>
    </>
  );
}

interface ListProps<Item> {
  title: string;
  text: string;
  items: Item[];
  children(item: Item): ReactNode;
}

function List<Item extends ImportChange | ImportKept>(props: ListProps<Item>): ReactNode {
  const { title, text, items, children } = props;
  const [shown, setShown] = useState(AT_FIRST);
  if (items.length === 0) return null;
  return (
    <Panel title={title} text={text}>
      <ul className={styles.differences}>
        {items.slice(0, shown).map((item) => (
          <li key={`${item.row} ${item.variant} ${item.field}`}>
            <div>
              <span>{item.product}</span>
              <Muted>{[item.variant, `Row ${item.row}`].filter(Boolean).join(" · ")}</Muted>
            </div>
            <p>
              {`${fieldLabel(item.field)} `}
              {children(item)}
            </p>
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <Actions>
          <Button variant="secondary" size="small" onClick={() => setShown(shown + MORE)}>
            {`Show more (${items.length - shown} left)`}
          </Button>
        </Actions>
      )}
    </Panel>
  );
}
