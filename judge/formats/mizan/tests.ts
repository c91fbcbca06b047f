import path from "node:path";
import { z } from "zod";
import { signatureOf } from "#core/kinds/kinds.ts";
import { answerTypeOf } from "#core/problems/answer.ts";
import { checkInput } from "#core/problems/input.ts";
import {
  VISIBILITIES,
  type Task,
  type TestSource,
  type Visibility,
} from "#core/problems/problem.ts";
import { TEST_NOTES } from "#core/problems/test-notes.ts";
import { withTranscriptRead } from "#core/problems/transcript-tests.ts";
import { conform } from "#core/types/conform.ts";
import { stringifyJson } from "#core/values/json.ts";
import { mistakeIn, namesIn, readOptionalText } from "../../files/text-files.ts";
import { YamlFile } from "../../files/yaml-file.ts";

const MAX_FILE_KB = 16 * 1024;

const testsSchema = z
  .array(
    z.strictObject({
      name: z.union([z.string().trim().min(1).max(64), z.bigint().transform(String)]).optional(),
      input: z.unknown().optional(),
      transcript: z.unknown().optional(),
      expected: z.unknown().optional(),
      ...TEST_NOTES,
      // This file's integers are read as bigints.
      weight: z.preprocess(
        (given) => (typeof given === "bigint" ? Number(given) : given),
        TEST_NOTES.weight,
      ),
    }),
  )
  .default([]);

export async function readTests(folder: string, task: Task): Promise<TestSource[]> {
  // Hidden tests in a misnamed file would otherwise go unused, and nobody would notice.
  for (const name of await namesIn(folder)) {
    if (VISIBILITIES.some((visibility) => name === `${visibility}.yaml`)) continue;
    throw mistakeIn(path.join(folder, name), { key: "judge.testFileUnknown" });
  }
  const groups = VISIBILITIES.map((visibility) => readGroup(folder, visibility, task));
  return (await Promise.all(groups)).flat();
}

async function readGroup(
  folder: string,
  visibility: Visibility,
  task: Task,
): Promise<TestSource[]> {
  const file = path.join(folder, `${visibility}.yaml`);
  const text = (await readOptionalText(file, MAX_FILE_KB)) ?? "";
  const yaml = new YamlFile(file, text, { exactIntegers: true });

  const signature = signatureOf({ task });

  return yaml.parse(testsSchema).map((written, index) => {
    const read = withTranscriptRead(task, written);
    if ("mistake" in read) throw yaml.mistake([index, "transcript"], read.mistake);
    const { name, input, expected, ...notes } = read.test;
    if (input === undefined) throw yaml.mistake([index, "input"], { key: "judge.keyMissing" });
    const checked = checkInput(input, signature);
    if ("mistake" in checked) {
      const argument = checked.argument === undefined ? [] : [checked.argument];
      throw yaml.mistake([index, "input", ...argument], checked.mistake);
    }
    const test = {
      name: name ?? `${visibility}-${index + 1}`,
      visibility,
      input: checked.input,
      ...notes,
    };
    if (expected === undefined) return test;

    const conformed = conform(expected, answerTypeOf(signature, checked.input));
    if ("value" in conformed) return { ...test, expected: stringifyJson(conformed.value) };
    const params = { ...conformed.mismatch, path: `expected${conformed.mismatch.path}` };
    throw yaml.mistake([index, "expected"], { key: "judge.valueType", params });
  });
}
