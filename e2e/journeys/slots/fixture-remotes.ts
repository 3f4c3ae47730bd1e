// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { packageRoot } from "../../src/command";
import type { LocalShop } from "../../src/local-shop";
import { Team } from "../releases/team";

const link = (to: string, text: string) => `
import { Link } from "react-router-dom";
export default () => <Link to="${to}">${text}</Link>;`;

const note = (text: string) => `export default ({ params }) => <p>{\`${text}\`}</p>;`;

/** Its fillers have state. The one under a product fails as the address's `fault` says. */
const POINTS = {
  "slots/header-actions/view.tsx": `
    import { useId, useState } from "react";
    import { useLocation } from "react-router-dom";
    export default function Points() {
      const [count, setCount] = useState(0);
      return (
        <button type="button" id={useId()} title={useLocation().pathname} onClick={() => setCount(count + 1)}>
          ★{count}
        </button>
      );
    }`,
  "slots/product-actions/loader.ts": `
    import { redirect } from "poshak/shared/page/loader";
    export async function loader({ params, query, userId }) {
      if (query.get("fault") === "loader") throw new Error("Broken loader");
      if (query.get("fault") === "redirect") throw redirect("/help");
      if (query.get("fault") === "hang") await new Promise(() => {});
      await globalThis.slowLoader;
      return { text: "Points on " + params.sku + " for " + (userId ?? "anyone"), fault: query.get("fault") };
    }`,
  "slots/product-actions/view.module.css": ".box { padding: 12px; border: 3px solid teal }",
  "slots/product-actions/view.tsx": `
    import { Slot } from "poshak/shared/runtime/slot";
    import { useState } from "react";
    import styles from "./view.module.css";
    export default function Earn({ data }) {
      const [tier, setTier] = useState("silver");
      if (data.fault === "view") throw new Error("Broken view");
      return (
        <div className={styles.box}>
          <p>{data.text}</p>
          <button type="button" onClick={() => setTier("gold")}>Upgrade</button>
          <Slot name="points-perks" params={{ tier }} />
        </div>
      );
    }`,
  "slots/product-below/view.module.css": ".onlyBelow { outline: 7px solid plum }",
  "slots/product-below/view.tsx": `
    import { earlyAction } from "poshak/shared/page/early";
    import { useState } from "react";
    import styles from "./view.module.css";
    export default function Guess({ params }) {
      const [typed, setTyped] = useState("");
      const [sent, setSent] = useState("");
      const early = earlyAction({ intent: "claim", data: params, shows: { notice: "Claiming" } });
      return (
        <div className={styles.onlyBelow}>
          <input aria-label="Guess" value={typed} onChange={(event) => setTyped(event.target.value)} />
          <button type="button" onClick={() => setSent(typed)}>Send guess</button>
          <button type="button" {...early}>Claim</button>
          <p>{"Guessed: " + sent}</p>
        </div>
      );
    }`,
  "intents/claim.ts": `
    import { toast } from "react-hot-toast";
    export default ({ data }) => void toast("Claimed " + data.sku);`,
  "slots/cart-below/slot.json": '{ "server": false }',
  "slots/cart-below/view.tsx":
    "export default () => <p>{`Drawn at ${window.location.pathname}`}</p>;",
};

/** Its fillers only show things. */
const NOTES = {
  "slots/announcement/view.tsx": "export default () => <p>Free delivery until Eid</p>;",
  "slots/nav-links/view.tsx": link("/help", "Rewards"),
  "slots/footer-links/view.tsx": link("/help", "Our rewards"),
  "slots/home-blocks/view.tsx": note("Home note"),
  "slots/checkout-below/view.tsx": note("Checkout note"),
  "slots/order-below/view.tsx": note("Note on ${params.trackingId}"),
  "slots/product-actions/slot.json": '{ "order": 1 }',
  "slots/product-actions/view.tsx": note("Note on ${params.sku}"),
  "slots/product-below/view.tsx": "export default () => null;",
  "slots/points-perks/loader.ts":
    "export const loader = ({ params }) => params.tier.toUpperCase();",
  "slots/points-perks/view.tsx": `
    import { Slot } from "poshak/shared/runtime/slot";
    export default ({ data, params }) => (
      <>
        <p>{"Perks of " + params.tier + ": " + data}</p>
        <Slot name="product-actions" params={{ sku: "itself" }} />
      </>
    );`,
  "slots/offered-by-nobody/view.tsx": note("Nowhere"),
};

const DESK = {
  "slots/admin-nav/view.tsx": link("/admin/reviews", "Members"),
  "slots/admin-order/view.tsx": note("Desk note on ${params.orderId}"),
};

export async function deployFixtureRemotes(shop: LocalShop): Promise<void> {
  const team = new Team(shop);
  const builds: string[] = [];
  for (const [name, sources] of Object.entries({ points: POINTS, notes: NOTES, desk: DESK })) {
    const root = join(shop.dataDir, name);
    for (const [file, text] of Object.entries(sources)) {
      await mkdir(dirname(join(root, "src", file)), { recursive: true });
      await writeFile(join(root, "src", file), text);
    }
    await writeFile(join(root, "package.json"), JSON.stringify({ name, type: "module" }));
    await symlink(join(packageRoot, "mf-catalog/node_modules"), join(root, "node_modules"));
    await team.run(["build"], root);
    builds.push(join(root, "dist"));
  }
  await team.run(["deploy", ...builds]);
}
