import type { LookSample } from "@poshak/admin-contracts/look";
import { Menu, Shirt, ShoppingBag } from "lucide-react";
import type { ReactElement } from "react";
import { useShopName } from "../frame/shop-name";
import styles from "./sample.module.css";

/** A shop in miniature, drawn with the very tokens and fonts that the look would give it. */
export function Sample({ sample, logo }: { sample: LookSample; logo: string }): ReactElement {
  const name = useShopName();
  return (
    <div aria-hidden data-sample={sample.preset} className={styles.sample} style={sample.tokens}>
      <div className={styles.header}>
        <Menu size={18} />
        <span className={styles.name}>{logo ? <img src={logo} alt="" /> : name}</span>
        <ShoppingBag size={18} />
      </div>
      <div className={styles.product}>
        <div className={styles.picture}>
          <Shirt size={40} />
        </div>
        <div className={styles.words}>
          <p className={styles.title}>New for Eid</p>
          <p lang="bn" className={styles.title} style={sample.banglaTokens}>
            ঈদের নতুন পোশাক
          </p>
          <p className={styles.price}>
            Tk 1,450 <s>Tk 1,800</s>
          </p>
          <span className={styles.button}>Add to Cart</span>
        </div>
      </div>
      <p className={styles.footer}>Cash on delivery</p>
    </div>
  );
}
