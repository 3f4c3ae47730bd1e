import type { Intent } from "poshak/shared/page/early";
import { setWished, type WishedProduct } from "../saved/set-wished";

export default function wish({
  data,
}: Intent<WishedProduct & { pressed: boolean }, unknown>): void {
  setWished(data, data.pressed);
}
