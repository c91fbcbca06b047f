import { StatementText } from "../../learning/statement-text.tsx";
import { formatInput } from "../../results/format-value.ts";
import type { KindView } from "../kind.ts";
import { ArgumentFields } from "./argument-fields.tsx";
import { FunctionCase } from "./function-case.tsx";
import { FunctionExamples } from "./statement-parts.tsx";
import { readArguments, typeArguments } from "./typed-input.ts";

export const FUNCTION_VIEW: KindView = {
  Text: StatementText,
  Examples: FunctionExamples,
  Case: FunctionCase,
  outputLabel: "printed",
  isDrawn: true,
  implementsSignature: true,

  typeInput: typeArguments,
  readInput: readArguments,
  showInput: formatInput,
  ownTests: ({ signature }) => (signature.parameters.length > 0 ? "answered" : "none"),
  OwnTestFields: ArgumentFields,
};
