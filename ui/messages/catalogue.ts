import type { Locale } from "#core/locales.ts";
import accounts from "./en/accounts.json";
import admin from "./en/admin.json";
import authoring from "./en/authoring.json";
import boards from "./en/boards.json";
import classes from "./en/classes.json";
import comments from "./en/comments.json";
import console from "./en/console.json";
import course from "./en/course.json";
import exams from "./en/exams.json";
import grades from "./en/grades.json";
import imports from "./en/imports.json";
import lab from "./en/lab.json";
import leaderboard from "./en/leaderboard.json";
import learning from "./en/learning.json";
import lmsServices from "./en/lmsServices.json";
import lti from "./en/lti.json";
import mail from "./en/mail.json";
import mistakes from "./en/mistakes.json";
import privacy from "./en/privacy.json";
import problems from "./en/problems.json";
import profile from "./en/profile.json";
import progress from "./en/progress.json";
import rejudging from "./en/rejudging.json";
import results from "./en/results.json";
import review from "./en/review.json";
import rounds from "./en/rounds.json";
import shell from "./en/shell.json";
import similarity from "./en/similarity.json";
import snippet from "./en/snippet.json";
import stdio from "./en/stdio.json";
import stepping from "./en/stepping.json";
import strength from "./en/strength.json";
import structures from "./en/structures.json";
import submissions from "./en/submissions.json";
import teach from "./en/teach.json";
import unit from "./en/unit.json";
import workspace from "./en/workspace.json";

const ENGLISH = {
  accounts,
  admin,
  authoring,
  boards,
  classes,
  comments,
  console,
  course,
  exams,
  grades,
  imports,
  lab,
  leaderboard,
  learning,
  lmsServices,
  lti,
  mail,
  mistakes,
  privacy,
  problems,
  profile,
  progress,
  rejudging,
  results,
  review,
  rounds,
  shell,
  similarity,
  snippet,
  stdio,
  stepping,
  strength,
  structures,
  submissions,
  teach,
  unit,
  workspace,
};

// The compiler checks every key against English; a test holds the other languages to it.
declare module "next-intl" {
  interface AppConfig {
    Messages: typeof ENGLISH;
  }
}

export async function loadMessages(locale: Locale): Promise<typeof ENGLISH> {
  const namespaces = Object.keys(ENGLISH).map(async (name) => {
    const file = (await import(`./${locale}/${name}.json`)) as { default: unknown };
    return [name, file.default];
  });
  return Object.fromEntries(await Promise.all(namespaces)) as typeof ENGLISH;
}
