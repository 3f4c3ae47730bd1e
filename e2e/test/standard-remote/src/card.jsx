import { lazy, Suspense, useState } from "react";
import { createPortal } from "react-dom";
import { createRoot } from "react-dom/client";
import { Link, Route, Routes } from "react-router-dom";
import "./stamps.css";

const Reward = lazy(() => import("./reward.jsx"));

globalThis.stampsLibraries = { useState, createRoot };

export default function Card({ params, locale, settings }) {
  const [stamps, setStamps] = useState(0);
  if (params.card === "torn") throw new Error("The card is torn.");
  return (
    <section className="stamps">
      <h1>{`Card ${params.card}, ${locale}, ${EDITION} edition`}</h1>
      <button type="button" onClick={() => setStamps(stamps + 1)}>
        {`Stamps: ${stamps} of ${settings.goal}`}
      </button>
      <Suspense>{stamps > 0 && createPortal(<Reward />, document.body)}</Suspense>
      <Routes>
        <Route index element={<Link to="rules">Rules</Link>} />
        <Route path="rules" element={<Link to="/men">Earn more</Link>} />
      </Routes>
    </section>
  );
}
