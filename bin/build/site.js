import { rmSync } from "node:fs";
import { inRoot } from "../root.js";
import { bundle, entryPointsIn } from "./esbuild.js";
import { runPackage } from "./packages.js";

/** @import { Step } from "./step.js" */

/**
 * Monaco's workers don't survive Next's bundler, so the page loads these as plain files.
 * @type {Step}
 */
export const MONACO = {
  name: "monaco",
  title: "Bundling the editor",
  inputs: [
    ...["ui/editor/monaco", "ui/editor/assistant", "core/explanations", "bin/build/site.js"],
    ...["en", "ar", "fa"].map((locale) => `core/messages/${locale}/explain.json`),
  ],
  output: "public/monaco/editor.js",
  run: () => {
    rmSync(inRoot("public/monaco"), { recursive: true, force: true });
    return bundle({
      entryPoints: entryPointsIn("ui/editor/monaco", ".entry.ts"),
      outdir: "public/monaco",
      format: "esm",
      splitting: true,
      minify: true,
      target: "es2022",
      loader: { ".ttf": "file", ".wasm": "file" },
      assetNames: "chunks/[name]-[hash]",
    });
  },
};

/** @type {Step} */
export const SITE = {
  name: "site",
  title: "Building the site, which takes a minute or two",
  inputs: [
    ...["app", "core", "judge", "prisma/schema", "server", "ui"],
    ...["next.config.js", "postcss.config.mjs", "proxy.ts", "package.json", "tsconfig.json"],
  ],
  output: ".next/BUILD_ID",
  // Turbopack's output holds symbolic links, which `npm pack` drops.
  run: () =>
    runPackage("next/dist/bin/next", ["build", "--webpack"], {
      env: { ...process.env, NODE_ENV: "production" },
    }),
};
