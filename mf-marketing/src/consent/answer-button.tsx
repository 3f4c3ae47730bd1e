import type { AdvertAnswer } from "poshak/shared/contracts/marketing";
import { earlyAction } from "poshak/shared/page/early";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { giveAnswer } from "./answer";

interface AnswerButtonProps {
  answer: AdvertAnswer;
  className: string | undefined;
  children: string;
}

export function AnswerButton({ answer, ...rest }: AnswerButtonProps): ReactElement {
  const { shop } = usePage();
  const { noted } = useMessages();
  const early = earlyAction({ intent: "answer", data: { answer }, shows: { notice: noted } });
  return <button type="button" onClick={() => giveAnswer(shop, answer)} {...early} {...rest} />;
}
