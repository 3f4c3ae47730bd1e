import clsx from "clsx";
import { Banknote, CreditCard, type LucideIcon, Smartphone, Wallet } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import { Radio, RadioGroup } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import styles from "./method-choice.module.css";
import { type Flow, offeredMethods, unavailableMessage } from "./methods";
import type { Checkout } from "./use-checkout";

const ICONS: Record<Flow, LucideIcon> = { hosted: Smartphone, card: CreditCard };

/** Not a method that the shop knows: such an order is a cash order with money sent ahead. */
const SEND_MONEY = "send-money";

interface Choice {
  id: string;
  name: string;
  summary: string;
  Icon: LucideIcon;
  /** Set when it is off. */
  whyOff?: string | undefined;
}

/** A method that is off still answers a tap, to say why it cannot be chosen. */
export function MethodChoice({ checkout }: { checkout: Checkout }): ReactElement {
  const t = useMessages().methods;
  const { shop, locale } = usePage();
  const error = checkout.errors.paymentMethod;
  const { offer, isWhole, hasAdvance } = checkout.sending;
  const chosen = isWhole ? SEND_MONEY : checkout.draft.paymentMethod;
  const wallets = offer?.wallets.map(({ name }) => name).join(", ");
  const choices: Choice[] = [
    { id: "cod", name: t.cod, summary: hasAdvance ? t.codAdvance : t.codText, Icon: Banknote },
    ...(wallets ? [{ id: SEND_MONEY, name: t.sendMoney, summary: wallets, Icon: Wallet }] : []),
    ...offeredMethods(shop).map((method) => ({
      id: method.id,
      name: method.name,
      summary: method.labels[locale].summary,
      Icon: ICONS[method.flow],
      whyOff: method.on ? undefined : unavailableMessage(method, shop, t),
    })),
  ];

  function choose({ id, whyOff }: Choice): void {
    if (whyOff) return void toast.error(whyOff, { id: "method-off" });
    checkout.edit({ paymentMethod: id === SEND_MONEY ? "cod" : id });
    checkout.editSending({ way: id === SEND_MONEY ? "whole" : "" });
  }

  return (
    <RadioGroup legend={t.heading} error={error}>
      {choices.map((choice) => {
        const { id, name, summary, Icon, whyOff } = choice;
        const on = !whyOff;
        const checked = on && chosen === id;
        return (
          <Radio
            key={id}
            name="paymentMethod"
            value={id}
            checked={checked}
            onChange={() => choose(choice)}
            data-problem={error && on ? "" : undefined}
            className={clsx(styles.method, checked && styles.chosen, !on && styles.off)}
            label={
              <span className={styles.label}>
                <span className={styles.name}>{name}</span>
                <span className={styles.text}>{on ? summary : t.off}</span>
                <Icon size={22} className={styles.icon} />
              </span>
            }
          />
        );
      })}
    </RadioGroup>
  );
}
