import { blockIn } from "poshak/shared/contracts/home-block";
import type { FillerProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { Hero } from "../../blocks/hero";
import { Promises } from "../../blocks/promises";
import { Story } from "../../blocks/story";

export default function ContentBlock({ params }: FillerProps): ReactElement {
  const { block, position } = blockIn(params);
  const leads = position === "lead";
  return (
    <div data-below-fold={position === "below" || undefined}>
      {block.kind === "hero" && <Hero hero={block} leads={leads} />}
      {block.kind === "story" && <Story story={block} leads={leads} />}
      {block.kind === "promises" && <Promises {...block} />}
    </div>
  );
}
