import * as fc from "fast-check";
import { expect, it } from "vitest";
import { answerIn, firstDifference, USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import { linesIn, textOf, transcriptOf } from "#core/judging/transcript.ts";
import { readTranscript } from "#core/kinds/console/pasted.ts";
import { shrinkTyped } from "#core/kinds/console/shrink.ts";

const SEEDED = { seed: 1 };
const words = fc.string({ unit: fc.constantFrom(..."aB7 :é😀") });
const lines = fc
  .array(words, { maxLength: 3 })
  .map((all) => all.map((line) => `${line}\n`).join(""));
const exchanges = fc.array(fc.record({ output: lines, prompt: words, typed: words }), {
  maxLength: 5,
});

it("tells prompts from output, as a marked transcript does", async () => {
  await fc.assert(
    fc.property(exchanges, lines, (all, last) => {
      const run = { printed: "", asks: [] };
      for (const { output, prompt } of all) run.asks.push((run.printed += output + prompt).length);
      run.printed += last;
      const transcript = transcriptOf(run, all.map(({ typed }) => `${typed}\r\n`).join(""));
      const pasted = readTranscript(
        all.map(({ output, prompt, typed }) => `${output}${prompt}<<${typed}>>\n`).join("") + last,
      );
      expect(answerIn(transcript, USUALLY_COMPARED)).toBe(
        all.map(({ output }) => output).join("") + last,
      );
      expect(textOf(pasted)).toBe(textOf(transcript));
      expect(answerIn(pasted, { prompts: true })).toBe(answerIn(transcript, { prompts: true }));
    }),
    SEEDED,
  );
});

it("places the first difference in whole characters, and passes over spaces at a line's end", async () => {
  await fc.assert(
    fc.property(lines, words, lines, (before, start, after) => {
      const padded = before.replaceAll("\n", " \r\n");
      expect(firstDifference(`${padded}\n`, before, USUALLY_COMPARED)).toBeUndefined();
      expect(
        firstDifference(`${padded}${start}x${after}`, `${before}${start}X`, USUALLY_COMPARED),
      ).toMatchObject({
        line: linesIn(before).length,
        column: Array.from(start).length,
      });
    }),
    SEEDED,
  );
});

it("shrinks typed lines to an end, and never to nothing", async () => {
  await fc.assert(
    fc.property(lines, fc.nat(), (stdin, choice) => {
      let steps = 0;
      for (let smaller = shrinkTyped(stdin); smaller.length > 0 && steps < 500; steps++) {
        expect(smaller.every((one) => one.endsWith("\n"))).toBe(true);
        smaller = shrinkTyped(smaller[choice % smaller.length]);
      }
      expect(steps).toBeLessThan(500);
    }),
    SEEDED,
  );
});
