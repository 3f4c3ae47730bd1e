import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import { pluginReact } from "@rsbuild/plugin-react";

const edition = process.env.EDITION;
const isSecond = edition === "second";

// Left to itself, federation would give each edition its own React: the first pins an older one in
// package.json, and the second has already loaded a newer one.
const react = isSecond
  ? { version: "19.99.0", requiredVersion: "^19.0.0", singleton: true, eager: true }
  : { version: "19.0.0" };

export default {
  plugins: [pluginReact()],
  source: { define: { EDITION: JSON.stringify(edition) } },
  // With no hash in a name, only the release's address tells two editions apart.
  output: { assetPrefix: "auto", filenameHash: false, distPath: { root: edition } },
  security: { sri: { enable: isSecond } },
  tools: {
    rspack: {
      plugins: [
        new ModuleFederationPlugin({
          name: "stamp_card",
          filename: "remoteEntry.js",
          exposes: { "./Card": "./src/card.jsx", "./Badge": "./src/badge.jsx" },
          shared: {
            react,
            "react/": react,
            "react-dom": {},
            "react-dom/": {},
            "react-router-dom": {},
          },
          shareStrategy: isSecond ? "loaded-first" : "version-first",
          dts: false,
        }),
      ],
    },
  },
};
