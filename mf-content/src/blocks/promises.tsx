import { BadgeCheck, Banknote, Gift, type LucideIcon, RotateCcw, Truck } from "lucide-react";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { Container } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { Points } from "./points";
import styles from "./promises.module.css";

const ICONS: Record<string, LucideIcon> = {
  delivery: Truck,
  freeDelivery: Gift,
  cash: Banknote,
  returns: RotateCcw,
};

export function Promises({ title, promises }: HomeBlock<"promises">): ReactElement {
  const points = promises.map((one) => ({ ...one, Icon: ICONS[one.topic] ?? BadgeCheck }));
  return (
    <section className={styles.section}>
      <Container>
        <h2>{title}</h2>
        <Points points={points} />
      </Container>
    </section>
  );
}
