import { type BlockOf, HOME_LIMITS } from "@poshak/admin-contracts/home";
import { X } from "lucide-react";
import { SelectField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { ReactElement } from "react";
import { Item, ItemList } from "../../kit/item-list";
import { Muted } from "../../kit/layout";
import { MoveButtons, moved } from "../../kit/move-buttons";
import type { BlockProps } from "./block-props";
import { PictureField } from "./media-field";
import { TitleField } from "./small-fields";

type Tiles = BlockOf<"categories">["tiles"];

export function TilesFields(props: BlockProps<"categories">): ReactElement {
  const { blocks, block, sources } = props;
  const change = (edit: (tiles: Tiles) => Tiles): void =>
    blocks.change(block, ({ tiles }) => ({ tiles: edit(tiles) }));
  const others = sources.category.filter(
    ({ id }) => !block.tiles.some((tile) => tile.categoryId === id),
  );

  function line({ categoryId, picture }: Tiles[number], index: number): ReactElement {
    const category = sources.category.find(({ id }) => id === categoryId);
    const name = category?.name ?? "A deleted category";
    const buttons = (
      <>
        <MoveButtons
          name={name}
          index={index}
          count={block.tiles.length}
          onMove={(from, to) => change((tiles) => moved(tiles, from, to))}
        />
        <IconButton
          label={`Remove ${name}`}
          onClick={() => change((tiles) => tiles.filter((tile) => tile.categoryId !== categoryId))}
        >
          <X size={18} />
        </IconButton>
      </>
    );
    const setPicture = (url: string): void =>
      change((tiles) =>
        tiles.map((tile) => (tile.categoryId === categoryId ? { categoryId, picture: url } : tile)),
      );
    return (
      <Item key={categoryId} buttons={buttons}>
        {name}
        {!category?.hasProducts && <Muted>Left out, as it has no product on sale.</Muted>}
        <PictureField label={`Picture of ${name}`} compact value={picture} onChange={setPicture} />
      </Item>
    );
  }

  return (
    <>
      <TitleField {...props} />
      <ItemList>{block.tiles.map(line)}</ItemList>
      <SelectField
        label="Add a category"
        hint={
          block.tiles.length === 0
            ? "Until you choose some, the fullest categories show."
            : `Up to ${HOME_LIMITS.tiles}. A tile with no picture borrows a product's.`
        }
        value=""
        disabled={block.tiles.length >= HOME_LIMITS.tiles}
        onChange={({ target }) =>
          change((tiles) => [...tiles, { categoryId: Number(target.value), picture: "" }])
        }
      >
        <option value="">Choose…</option>
        {others.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </>
  );
}
