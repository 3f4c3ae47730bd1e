import type { Span } from "poshak/shared/contracts/page-text";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { Link } from "react-router-dom";

export function Spans({ spans }: { spans: Span[] }): ReactNode {
  return spans.map(renderSpan);
}

function renderSpan({ text, bold, italic, strike, link }: Span, position: number): ReactElement {
  let content: ReactNode = text;
  if (bold) content = <strong>{content}</strong>;
  if (italic) content = <em>{content}</em>;
  if (strike) content = <s>{content}</s>;
  if (link) content = <Link to={link}>{content}</Link>;
  return <Fragment key={position}>{content}</Fragment>;
}
