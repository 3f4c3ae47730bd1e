import type { ReactElement } from "react";
import { Choice } from "../../consent/choice";
import { Disclosure } from "../../consent/disclosure";
import { useMessages } from "../../messages/use-messages";
import styles from "./view.module.css";

export default function AdvertsSection(): ReactElement {
  return (
    <section className={styles.section}>
      <h2>{useMessages().disclosure.heading}</h2>
      <Disclosure />
      <Choice />
    </section>
  );
}
