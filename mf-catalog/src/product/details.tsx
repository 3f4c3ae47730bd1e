import { Banknote, Truck, Undo2 } from "lucide-react";
import type { Product } from "poshak/shared/api/catalog-model";
import { localePrefix } from "poshak/shared/contracts/locale";
import { toPoisha } from "poshak/shared/contracts/money";
import { promisesOf } from "poshak/shared/contracts/promises";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { ContactLinks } from "poshak/shared/ui/contact-links";
import { memo, type ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import styles from "./details.module.css";
import { Measurements } from "./measurements";

interface DetailsProps {
  product: Product;
  chosenSize: string | undefined;
}

/** Only the measurements follow the chosen size, so the rest is memoised. */
export function Details({ product, chosenSize }: DetailsProps): ReactElement {
  const { origin, locale } = usePage();
  const address = origin + localePrefix(locale) + product.path;
  return (
    <div>
      <About product={product} address={address} />
      <Measurements
        measurements={product.measurements}
        note={product.measurementNote}
        chosenSize={chosenSize}
      />
      <Share product={product} address={address} />
    </div>
  );
}

interface PartProps {
  product: Product;
  /** The product's full address. */
  address: string;
}

const About = memo(function About({ product, address }: PartProps): ReactElement {
  const { product: words } = useMessages();
  const { shop, locale } = usePage();
  const { returnDays, freeDeliveryFrom } = promisesOf(shop);
  return (
    <>
      <p className={styles.promises}>
        <span>
          <Banknote size={16} />
          <span>{words.cashOnDelivery}</span>
        </span>
        <Link to="/return-refund">
          <Undo2 size={16} />
          <span>{words.returns(returnDays)}</span>
        </Link>
        {freeDeliveryFrom && (
          <span>
            <Truck size={16} />
            <span>{words.freeDelivery(formatMoney(toPoisha(freeDeliveryFrom), locale))}</span>
          </span>
        )}
      </p>
      <ContactLinks
        labels={words.contact}
        message={`${product.name} (${product.sku})\n${address}`}
        className={styles.contacts}
      />
      <div className={styles.part}>
        <h2 className={styles.title}>{words.description}</h2>
        <Description product={product} />
        <dl className={styles.facts}>
          <dt>{words.sku}</dt>
          <dd>{product.sku}</dd>
          <dt>{words.category}</dt>
          <dd>{product.category.name}</dd>
        </dl>
      </div>
    </>
  );
});

const Share = memo(function Share({ product, address }: PartProps): ReactElement {
  const { product: words } = useMessages();
  return (
    <div className={styles.share}>
      <h2 className={styles.title}>{words.share}</h2>
      {shareLinks(address, product.name).map(([name, href]) => (
        <a key={name} href={href} target="_blank" rel="noreferrer">
          {name}
        </a>
      ))}
    </div>
  );
});

function Description({ product }: { product: Product }): ReactElement {
  const { descriptionHtml, description } = product;
  const { extras } = usePage().shop.features;
  // Only Poshak's own API is known to have sanitised it.
  if (!extras || descriptionHtml === null) return <p className={styles.text}>{description}</p>;
  // biome-ignore lint/security/noDangerouslySetInnerHtml: sanitised when it is saved
  return <div className={styles.prose} dangerouslySetInnerHTML={{ __html: descriptionHtml }} />;
}

/** Instagram takes no link from the web, so its entry leads to its home page. */
function shareLinks(address: string, text: string): [name: string, href: string][] {
  return [
    [
      "Facebook",
      `https://www.facebook.com/sharer/sharer.php?${new URLSearchParams({ u: address })}`,
    ],
    ["Twitter", `https://twitter.com/intent/tweet?${new URLSearchParams({ url: address, text })}`],
    ["Instagram", "https://www.instagram.com/"],
  ];
}
