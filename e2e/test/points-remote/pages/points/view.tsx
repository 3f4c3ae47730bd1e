import type { ViewProps } from "poshak/shared/page/loader";
import { useNeeds } from "poshak/shared/runtime/page-context";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { useState } from "react";
import { Link } from "react-router-dom";
import type needs from "../../needs.json";
import type { loader } from "./loader";

export default function PointsPage({ data }: ViewProps<typeof loader>) {
  const { settings, fetch } = useNeeds<typeof needs>();
  const [address, setAddress] = useState("");
  const [answer, setAnswer] = useState("");
  const ask = () =>
    fetch(address)
      .then((reply) => reply.text())
      .then(setAnswer, (error) => setAnswer(error.message));
  return (
    <>
      <PageMeta title="Points" />
      <h1>{settings.greeting}</h1>
      <p>{`${data.points} points`}</p>
      <Link to="/points?ask=bonus">Bonus</Link>
      <input aria-label="Address" value={address} onChange={(e) => setAddress(e.target.value)} />
      <button type="button" onClick={ask}>
        Ask
      </button>
      <output aria-label="Answer">{answer}</output>
    </>
  );
}
