import { BadgeCheck, Headset, RotateCcw, ShieldCheck } from "lucide-react";
import { useScrollReveal } from "poshak/shared/hooks/use-scroll-reveal";
import { Container } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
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
  const content = useScrollReveal<HTMLDivElement>();
  return (
    <section aria-label={whyUs.title} className={styles.section}>
      <Container ref={content}>
        <h2>{whyUs.title}</h2>
        <ul className={styles.points}>
          {POINTS.slice(0, POINTS_SHOWN).map(({ name, Icon }) => (
            <li key={name} className={styles.point}>
              <Icon size={28} />
              <div>
                <h3>{whyUs[name].title}</h3>
                <p>{whyUs[name].text}</p>
              </div>
            </li>
          ))}
        </ul>
      </Container>
    </section>
  );
}
