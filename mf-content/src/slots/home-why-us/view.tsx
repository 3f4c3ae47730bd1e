import { BadgeCheck, Headset, RotateCcw, ShieldCheck } from "lucide-react";
import { promisesOf } from "poshak/shared/contracts/promises";
import { useScrollReveal } from "poshak/shared/hooks/use-scroll-reveal";
import { usePage } from "poshak/shared/runtime/page-context";
import { withinDays } from "poshak/shared/text/promises";
import { Container } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { Points } from "../../blocks/points";
import { useMessages } from "../../messages/use-messages";
import styles from "./view.module.css";

const POINTS = [
  { name: "returns", Icon: RotateCcw },
  { name: "payment", Icon: ShieldCheck },
  { name: "support", Icon: Headset },
  { name: "quality", Icon: BadgeCheck },
] as const;
const POINTS_SHOWN = 3;

export default function HomeWhyUs(): ReactElement {
  const { whyUs } = useMessages();
  const { shop, locale } = usePage();
  const { returnDays } = promisesOf(shop);
  const returns = { ...whyUs.returns, text: whyUs.returns.text(withinDays(returnDays, locale)) };
  const words = { ...whyUs, returns };
  const points = POINTS.filter(({ name }) => name !== "returns" || returnDays > 0);
  const content = useScrollReveal<HTMLDivElement>();
  return (
    <section aria-label={whyUs.title} className={styles.section}>
      <Container ref={content}>
        <h2>{whyUs.title}</h2>
        <Points
          points={points.slice(0, POINTS_SHOWN).map(({ name, Icon }) => ({ Icon, ...words[name] }))}
        />
      </Container>
    </section>
  );
}
