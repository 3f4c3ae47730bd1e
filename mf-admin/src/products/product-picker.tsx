import type { ProductRow, ProductRows } from "@poshak/admin-contracts/products";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { failureMessage } from "../kit/admin-call";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Stack } from "../kit/layout";
import { findProducts } from "./calls";
import { ProductSummary } from "./product-summary";

const TYPING_PAUSE_MS = 200;

interface ProductPickerProps {
  chosenIds: number[];
  busy?: boolean;
  /** The dialog stays open, so that several can be added. */
  onPick(product: ProductRow): void;
  onClose(): void;
}

export function ProductPicker(props: ProductPickerProps): ReactElement {
  const { chosenIds, busy, onPick, onClose } = props;
  const [text, setText] = useState("");
  const search = useFetched({ q: text }, findProducts, { pauseMs: TYPING_PAUSE_MS });
  const found = search.value;
  return (
    <Dialog title="Add products" placement="right" closeLabel="Done" onClose={onClose}>
      <Stack>
        <TextField
          label="Name or SKU"
          type="search"
          maxLength={100}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        {search.failed && (
          <Notice tone="danger" role="alert">
            {failureMessage(search.error)}
          </Notice>
        )}
        <ItemList>
          {found?.items.map((product) => {
            const chosen = chosenIds.includes(product.id);
            const label = chosen ? "Added" : "Add";
            const button = (
              <Button
                variant="secondary"
                size="small"
                aria-label={`${label} ${product.name}`}
                aria-disabled={chosen || busy}
                onClick={() => chosen || busy || onPick(product)}
              >
                {label}
              </Button>
            );
            return (
              <Item key={product.id} buttons={button}>
                <ProductSummary product={product} />
              </Item>
            );
          })}
        </ItemList>
        <div role="status">
          <Muted>{describe(found)}</Muted>
        </div>
      </Stack>
    </Dialog>
  );
}

function describe(found: ProductRows | undefined): string {
  if (!found) return "Loading…";
  if (found.total === 0) return "No product matches.";
  const more = found.total - found.items.length;
  return more > 0 ? `Search to find the other ${more}.` : "";
}
