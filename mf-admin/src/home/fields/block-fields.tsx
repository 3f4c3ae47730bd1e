import type { ReactElement } from "react";
import { Muted } from "../../kit/layout";
import type { BlockProps } from "./block-props";
import { HeroFields, StoryFields } from "./picture-blocks";
import { ProductsFields } from "./products-fields";
import { PromisesFields } from "./promises-fields";
import { CountField, TitleField, WordsField } from "./small-fields";
import { TilesFields } from "./tiles-fields";

export function BlockFields(props: BlockProps): ReactElement {
  const { block } = props;
  switch (block.kind) {
    case "hero":
      return <HeroFields {...props} block={block} />;
    case "story":
      return <StoryFields {...props} block={block} />;
    case "products":
      return <ProductsFields {...props} block={block} />;
    case "categories":
      return <TilesFields {...props} block={block} />;
    case "promises":
      return <PromisesFields {...props} block={block} />;
    case "reviews":
      return (
        <>
          <TitleField {...props} />
          <CountField {...props} block={block} />
        </>
      );
    case "newsletter":
      return (
        <>
          <TitleField {...props} />
          <WordsField {...props} rows={2} />
        </>
      );
    case "filler":
      return <Muted>Its team decides what it shows. Removed from here, it shows at the end.</Muted>;
  }
}
