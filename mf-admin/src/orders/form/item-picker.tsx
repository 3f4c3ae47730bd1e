import { MAX_ORDER_SEARCH, type SizeOffer } from "@poshak/admin-contracts/orders";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { ItemList, ItemRow } from "../item-row";
import { itemName, taka } from "../wording";
import styles from "./item-picker.module.css";
import { useSizeOffers } from "./use-size-offers";

interface ItemPickerProps {
  label: string;
  orderId?: number | undefined;
  onPick(size: SizeOffer): void;
}

/** A product search whose results are a button for each size, with its stock. */
export function ItemPicker({ label, orderId, onPick }: ItemPickerProps): ReactElement {
  const [search, setSearch] = useState("");
  const { sizes, notice } = useSizeOffers(search.trim(), orderId);
  const colourOf = (size: SizeOffer): string => `${size.productId} ${size.colour}`;
  const colours = [...new Map(sizes.map((size) => [colourOf(size), size])).values()].sort(
    (a, b) => b.productId - a.productId,
  );

  function sizeButton(size: SizeOffer): ReactElement {
    return (
      <button
        key={size.sizeId}
        type="button"
        className={styles.size}
        disabled={size.stock === 0}
        aria-label={`Add ${itemName(size)}, ${size.stock} left`}
        onClick={() => {
          onPick(size);
          setSearch("");
        }}
      >
        <span>{size.size}</span>
        <small>{`${size.stock} left`}</small>
      </button>
    );
  }

  return (
    <div className={styles.picker}>
      <TextField
        type="search"
        label={label}
        placeholder="Product name or SKU"
        autoComplete="off"
        maxLength={MAX_ORDER_SEARCH}
        hint={notice}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {colours.length > 0 && (
        <div className={styles.results}>
          <ItemList label="Matching products">
            {colours.map((colour) => {
              const own = sizes.filter((size) => colourOf(size) === colourOf(colour));
              const lowest = Math.min(...own.map((size) => size.unitPrice));
              const detail = `${colour.colour} · ${taka(lowest)}`;
              return (
                <ItemRow key={colourOf(colour)} item={colour} detail={detail}>
                  <div className={styles.sizes}>{own.map(sizeButton)}</div>
                </ItemRow>
              );
            })}
          </ItemList>
        </div>
      )}
    </div>
  );
}
