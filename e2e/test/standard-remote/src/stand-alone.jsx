import { createRoot } from "react-dom/client";
import Badge from "./badge.jsx";

createRoot(document.getElementById("root")).render(<Badge params={{ sku: "SAMPLE" }} />);
