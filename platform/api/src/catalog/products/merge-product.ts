import { type Difference, differences, mergeEdits } from "@poshak/admin-contracts/merge-edits";
import {
  type AdminProduct,
  adminProductSchema,
  newProductSchema,
  type ProductChange,
} from "@poshak/admin-contracts/products";
import { Refusal } from "../../kernel/refusal";

type Draft = Omit<ProductChange, "revision" | "base">;

/** What was sent, with whatever others have changed since `base`. Refuses if the two clash. */
export function mergeProduct(base: Draft, sent: Draft, latest: AdminProduct): Draft {
  // Parsing drops the columns that no caller sees, which would all count as changes.
  const seen = adminProductSchema.parse(latest);
  const { id: _id, revision: _revision, isDemo: _isDemo, ...stored } = seen;
  const versions = {
    base: comparable(base, base),
    mine: comparable(sent, base),
    theirs: comparable(stored, stored),
  };
  const { merged, clashes } = mergeEdits(versions, "mine");
  const both = newProductSchema.safeParse(merged);
  if (both.success && clashes.length === 0) return both.data;

  const since = differences(versions.base, versions.theirs).map(nameOf).join(", ");
  throw new Refusal(
    "changed-meanwhile",
    `This product has been changed since you opened it: ${since}.`,
    { problems: clashes.map((one) => ({ message: `You both changed ${nameOf(one)}.` })) },
  );
}

const nameOf = ({ path }: Difference): string => path.join(" › ");

/** A field that is left out is no change, and neither is the stock of a stored size. */
function comparable(draft: Draft, base: Draft): Draft {
  const colours = draft.colours.map((colour) => {
    const old = base.colours.find(({ id }) => id !== undefined && id === colour.id);
    const sizes = colour.sizes.map((size) => {
      const oldSize = old?.sizes.find(({ id }) => id !== undefined && id === size.id);
      return { ...oldSize, ...size, stock: size.id === undefined ? size.stock : undefined };
    });
    return { ...old, ...colour, sizes };
  });
  return { ...base, ...draft, colours };
}
