import type { ComponentType } from "react";
import type { Signature } from "#core/problems/signature.ts";
import type { FieldsProps } from "../authoring/editor/fields.ts";
import type { TestFieldsProps } from "../authoring/tests/test-fields.ts";
import type { MessageKey } from "./kind.ts";

/** What authors' pages need besides. It stands apart so that learners don't download it. */
export interface KindEditor {
  /** Says what the reference solution is for. */
  referenceLead: MessageKey;
  /** Where the author writes one. Its parameters then have ranges, and texts that explain them. */
  signature?: { Section: ComponentType<FieldsProps>; Line: ComponentType<FieldsProps> };
  /** The fields that follow the limits. */
  JudgingFields?: ComponentType<FieldsProps>;
  /** It may have a validator, a generator and a checker. */
  hasTools?: boolean;
  /** It can be solved only in its reference's language. */
  hasOneLanguage?: boolean;
  /** It can also be exported in the older ICPC format. */
  hasLegacyExport?: boolean;

  /** Absent where tests are found in files. */
  TestFields?: ComponentType<TestFieldsProps>;
  /** Where a typed answer is not the text itself. */
  readAnswer?: (typed: string) => unknown;
  /** Where a list of tests shouldn't show their JSON. It may be cut short. */
  showOnOneLine?: (json: string) => string;
  /** What a file of tests looks like. Only tests that are small values can be uploaded. */
  uploadSample?: (signature: Signature) => string;
}
