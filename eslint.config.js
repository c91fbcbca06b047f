import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores, includeIgnoreFile } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Tailwind's classes that name left or right, and so don't mirror in Arabic and Persian. */
const PHYSICAL_CLASSES = [
  String.raw`(scroll-)?[mp][lr]-(\d|px|auto|\[|\(|$)`,
  String.raw`(left|right)-(\d|px|auto|full|\[|\(|$)`,
  String.raw`(text|float|clear)-(left|right)(\s|!|$)`,
  String.raw`(border-[lr]|rounded-[tb]?[lr])(-|\s|!|$)`,
];
const PHYSICAL_CLASS = String.raw`/(^|[\s:!])-?(${PHYSICAL_CLASSES.join("|")})/`;

export default defineConfig(
  includeIgnoreFile(`${import.meta.dirname}/.gitignore`),
  globalIgnores(["tests/**/fixtures/**"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    linterOptions: { noInlineConfig: true },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { ignoreRestSiblings: true, ignoreUsingDeclarations: true },
      ],
    },
  },
  {
    name: "source",
    files: ["{app,bench,bin,cli,core,judge,scripts,server,ui}/**/*.{js,ts,tsx}", "*.ts"],
    extends: [tseslint.configs.strictTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    name: "annotated source",
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**", "problems/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    name: "an interface that a higher floor fills in",
    files: ["server/platform/services/thread-pool.ts", "server/assembly/thread-jobs.ts"],
    rules: { "@typescript-eslint/no-empty-object-type": "off" },
  },
  {
    name: "bundled libraries that load only when they are used",
    files: ["judge/exec/runtimes/isolate/jest/guest/libraries.cjs"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    name: "pages",
    files: ["{app,ui}/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[value=${PHYSICAL_CLASS}], TemplateElement[value.raw=${PHYSICAL_CLASS}]`,
          message: "Use a logical class (ms-, pe-, start-, text-end, border-s), which mirrors.",
        },
      ],
    },
  },
  {
    name: "tests",
    files: ["tests/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ExpressionStatement > CallExpression > MemberExpression[object.name=fc][property.name=assert]",
          message: "Await it, or the test ends before the property is checked.",
        },
      ],
    },
  },
  {
    name: "solutions, whose top-level functions the judge calls",
    files: ["problems/*/solutions/**/*.{js,ts}"],
    languageOptions: { sourceType: "script" },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { vars: "local", args: "none" }] },
  },
);
