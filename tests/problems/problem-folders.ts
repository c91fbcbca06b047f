import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const pathOf = (slug, path) => new URL(`../../problems/${slug}/${path}`, import.meta.url);

export const SLUGS = readdirSync("problems").filter((name) => !name.includes("."));

/** These are in Python alone, and say all that a beginner needs in the statement. */
export const FIRST_STEPS = SLUGS.filter(
  (slug) => parse(readFileSync(pathOf(slug, "problem.yaml"), "utf8")).path?.name === "first-steps",
);
export const LATER_STEPS = SLUGS.filter((slug) => !FIRST_STEPS.includes(slug));

export const readTests = (slug, visibility) =>
  parse(readFileSync(pathOf(slug, `tests/${visibility}.yaml`), "utf8"));

/** Our own filed wrong answers as functions, to call far more often than a judge could. */
export const wrongAnswers = (slug, functionName) =>
  readdirSync(pathOf(slug, "solutions/wrong_answer")).map((name) => {
    const source = readFileSync(pathOf(slug, `solutions/wrong_answer/${name}`), "utf8");
    return { name, solve: new Function(`${source}\nreturn ${functionName};`)() };
  });

export const countCells = (board, pattern) => board.join("").match(pattern)?.length ?? 0;
