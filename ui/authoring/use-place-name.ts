import { useTranslations } from "next-intl";

/** The label of each key of a problem, under `authoring`. */
const LABELS = {
  titles: "texts.title",
  statement: "texts.statement",
  constraints: "texts.constraints",
  followUp: "texts.followUp",
  editorial: "texts.editorial",
  mistakes: "texts.mistakes",
  faq: "texts.faq",
  hints: "texts.hints",
  parameters: "signature.parameter",
  examples: "texts.labels",
  messages: "texts.labels",
  en: "texts.languages.en",
  ar: "texts.languages.ar",
  fa: "texts.languages.fa",
  signature: "signature.title",
  returns: "signature.returns",
  class: "signature.class",
  constructorParameters: "signature.classConstructor",
  methods: "signature.methods",
  changes: "signature.changes",
  throws: "signature.throws",
  copies: "signature.copies",
  nodeOf: "signature.link",
  cycleOf: "signature.link",
  name: "solutions.name",
  type: "signature.type",
  min: "signature.min",
  max: "signature.max",
  minLength: "signature.minLength",
  maxLength: "signature.maxLength",
  timeMs: "settings.timeMs",
  memoryMb: "settings.memoryMb",
  outputKb: "settings.outputKb",
  environment: "settings.environment",
  rules: "rules.title",
  mustUse: "rules.mustUse",
  mayNotUse: "rules.mayNotUse",
  mayNotCall: "rules.mayNotCall",
  mayNotImport: "rules.mayNotImport",
  comparison: "settings.comparison",
  outputArgs: "settings.comparison",
  difficulty: "settings.difficulty",
  points: "settings.points",
  exampleWeight: "settings.exampleWeight",
  languages: "given.languages",
  starters: "given.starters",
  files: "given.files",
  givenFiles: "given.files",
  testFiles: "tests.files",
  visible: "tests.visible",
  hidden: "tests.hidden",
  module: "tests.module",
  weight: "tests.weight",
  message: "tests.message",
  visualizer: "settings.visualizer",
  reference: "code.reference",
  validator: "code.validator",
  generator: "code.generator",
  checker: "code.checker",
  solutions: "solutions.title",
  tests: "clashes.test",
  visibility: "tests.visibility",
} as const;

/** The step after one of these is a name that an author chose. */
const NAMED_BY_AUTHOR = new Set([
  "parameters",
  "examples",
  "messages",
  "solutions",
  "tests",
  "starters",
  "files",
  "givenFiles",
  "visible",
  "hidden",
]);
const UNSAID = new Set(["manifest", "task", "unit", "content", "limits", "source"]);

/** Says a path in a problem by the editor's labels: "English · Hints · 2". */
export function usePlaceName(): (path: string[]) => string {
  const t = useTranslations("authoring");
  function labelOf(step: string, parent = "", inSignature = false): string {
    if (parent === "hints" || (inSignature && /^\d+$/.test(step)))
      return t("clashes.number", { number: Number(step) + 1 });
    if (NAMED_BY_AUTHOR.has(parent)) return `\u2068${step}\u2069`;
    if (UNSAID.has(step)) return "";
    return Object.hasOwn(LABELS, step) ? t(LABELS[step as keyof typeof LABELS]) : step;
  }
  return (path) =>
    path
      .map((step, at) => labelOf(step, path[at - 1], path.includes("signature")))
      .filter(Boolean)
      .join(" · ");
}
